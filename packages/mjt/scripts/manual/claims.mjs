// The words of docs/claims.md.

export const INTRO = `A claim is your own statement about a tag, such as \`expect=1,000\`. Tilemark checks it. A false claim is an error that gives the true value:`

/** The page shows this tag with the error that it gets. */
export const FALSE_CLAIM = "234m567p3455s 7'77z | ron=2s | expect=2,000"

export const RULES = `- A claim never changes what the tag shows. To check a claim and show nothing, use [\`show=none\`](views.md#none).
- A claim with nothing to check is an error too, such as \`yaku=\` on a hand that has not won.
- A [label](strategy.md#labels-that-are-claims) that names a shape is a claim too.
- On a problem with one answer, claims of waits and acceptance are about [the hand after that answer](strategy.md#problems).
- Under several rulesets, a claim must hold for each.
- You can write a claim in English, Japanese or Chinese: see [Spellings](notation.md#spellings).
- Only facts can be claimed. [Odds](odds.md) are estimates, so no claim checks them.`

const WIN = '234m22567p34678s | ron=5s | riichi | dora=8s'
const SCORES = 'round=S4 | scores=33000, 26000, 21000, 20000'
const RIICHI = "east-discards=9s3z2m4p6's | show=safety"
const EACH_SEAT = 'each seat in `against=`'

/** For each claim: the text `about` when it holds, and an `example` in which it does. */
export const CLAIM_ROWS = {
  expect: {
    about: `States a result. Each part that you write must be true.

| Write | It holds when |
|-|-|
| \`expect=1 han 30 fu 1,000\` | The win has that value. You may leave out any part. Beside han or fu, the points are before honba |
| \`expect=500/1,000\`, \`expect=1,000 all\` | A tsumo is paid in these shares. A single number is their sum |
| \`expect=8,300\`, \`expect=8000(+300)\`, \`expect=1100・2100\` | That is the payment with one honba. Sticks count only after a \`+\` |
| \`expect=mangan\` to \`expect=double yakuman\` | The hand reaches exactly that limit. \`yakuman\` is also true of a \`counted yakuman\` |
| \`expect=mangan tsumo\`, \`expect=1-shanten\` | The other words are true too: \`tsumo\`, \`ron\`, \`dealer\`, \`non-dealer\` or a shanten |
| \`expect=2,600 to 7,700\`, \`expect=4,000–8,000 tsumo\` | That is the [range](strategy.md#ranges) of a tenpai hand with no winning tile. It is by ron unless you say tsumo |
| \`expect=at least 2,600\`, \`expect=at most mangan\`, \`expect=2600以上\` | That is true of the win, or of every wait. \`at least\` also checks [what some melds are worth](strategy.md#the-least-that-melds-are-worth) |
| \`expect=no yaku\` | The winning tile gives no yaku. With no winning tile, no wait gives a yaku by ron |
| \`expect=furiten\`, \`expect=not furiten\` | A tile that the player discarded or let go stops a ron, or none does |
| \`expect=tenpai\`, \`expect=noten\` | The hand would count as that at an exhaustive draw |
| \`expect=incomplete\` | The winning tile doesn't complete the hand |
| \`expect=legal\`, \`expect=illegal\` | That is true of the kan in \`kan=\`. With \`show=kan\` alone, it is true of every listed kan |
| \`expect=8 tiles\`, \`expect=2 kinds\`, \`expect=2種8枚\` | That is the hand's [acceptance](strategy.md#words) |
| \`expect=6 blocks\`, \`expect=3 pairs\`, \`expect=6ブロック\` | The hand has that many [blocks or pairs](strategy.md#blocks) |
| \`expect=1st\`, \`expect=1位\`, \`expect=トップ\`, \`expect=ラス\` | That is the player's [place](table.md#placement). With no win and no draw, the scores are taken as they stand |
| \`expect=3,900\` with \`show=needs\` and no win | The same as [\`needs=\`](#needs) |`,
    example: `A win: <<#mjt: ${WIN} | expect=4 han 30 fu 7,700>>`,
  },
  yaku: {
    about: `Holds if it is the whole list of yaku, in any order.

- A number after a name claims its han. \`dora 0\` claims that there is no dora.
- \`yakuhai\`, \`east\` and \`double east\` stand for their triplets.
- \`dora\`, \`aka-dora\`, \`ura-dora\` and \`kita\` are separate items.`,
    example: `A win: <<#mjt: ${WIN} | yaku=riichi, pinfu, tanyao, dora 1>>`,
  },
  has: {
    about: 'Holds if the win has each of these yaku. It may have others too. `has=dora 2` also claims the han.',
    example: `A win: <<#mjt: ${WIN} | has=pinfu, tanyao>>`,
  },
  lacks: {
    about: 'Holds if the win has none of these yaku.',
    example: 'A closed wait: <<#mjt: 234m22567p35678s | ron=4s | lacks=pinfu>>',
  },
  waits: {
    about:
      'Holds if these are all the waits. Write `waits=none` for a hand that has none. With `draw=` and no `cut=`, the claim is about the hand before its draw, and you get a warning.',
    example: 'Two pairs: <<#mjt: 123m456p23499s55z | show=waits | waits=9s5z>>',
  },
  shanten: {
    about:
      "Holds if the hand, with its `draw=`, is that many steps from tenpai, or from [its goal](strategy.md#goals). A complete hand has -1. `shanten=none` claims that the goal can't be reached.",
    example: 'One away: <<#mjt: 2347m67899p1245s | show=waits | shanten=1>>',
  },
  improving: {
    about:
      'Holds if these are all the [improving tiles](strategy.md#words). List a tile even if no copy of it is left. `improving=none` claims that there is none. To claim only some of them, write `improving=including 3s`.',
    example: 'One away: <<#mjt: 2347m67899p1245s | show=waits | improving=36s>>',
  },
  upgrades: {
    about:
      'Holds if these are all the [upgrades](strategy.md#words). `upgrades=none` claims that there is none. You can claim their count instead, as in `upgrades=2 kinds 8 tiles`, and leave out either number. `upgrades=including 3p` claims only some of them.',
    example: 'The wait widens with <<#mjt: 234678m46p55678s | show=upgrades | upgrades=37p>>.',
  },
  widest: {
    about: 'Holds if these are all the [widest discards](strategy.md#words).',
    example: 'A choice: <<#mjt: 234m67899p1245s3z | draw=7m | show=discards | widest=7m3z>>',
  },
  spare: {
    about:
      'Holds if each of these is a [spare tile](strategy.md#words). There may be others. `spare=none` claims that there is none. Seven pairs can use almost any tile, so add `toward=standard` to leave that hand out.',
    example: 'The 68 takes a 7 by itself: <<#mjt: 23456m44689p345s | spare=9p>>',
  },
  shape: {
    about:
      'Holds if [the shape](strategy.md#shapes), the wait of a tenpai hand, or [the kind of 1-shanten](strategy.md#kinds-of-1-shanten) has that name. The name may be in any of the languages.',
    example: 'Two gaps: <<#mjt: 357p | show=shape | shape=ryankan>>',
  },
  genbutsu: {
    about: `Holds if ${EACH_SEAT} has discarded or passed each of these tiles. By default, those are the seats in riichi.

This claim and the next three use the terms of [Safety](table.md#safety). Their tiles need not be in the hand. An honour can be genbutsu, but none of the other three.`,
    example: `The hand: <<#mjt: 159m1347p369s222z | ${RIICHI} | genbutsu=4p69s>>`,
  },
  suji: {
    about: `Holds if, against ${EACH_SEAT}, furiten rules out every two-sided wait on these tiles.`,
    example: `The hand: <<#mjt: 159m1347p369s222z | ${RIICHI} | suji=17p3s>>`,
  },
  'no-chance': {
    about: `Holds if, against ${EACH_SEAT}, no two-sided wait on these tiles remains. At least one must be ruled out because a tile of it has no copy left.`,
    example: `The hand: <<#mjt: 159m1347p369s222z | seen=8888m | ${RIICHI} | no-chance=9m>>`,
  },
  'one-chance': {
    about: `Holds if, against ${EACH_SEAT}, a two-sided wait on these tiles remains, and each that remains needs a tile with only one copy left.`,
    example: `The hand: <<#mjt: 159m1347p369s222z | seen=888m | ${RIICHI} | one-chance=9m>>`,
  },
  after: {
    about: 'Holds if these are all the scores after [the win or the draw](table.md#placement), by seat from East.',
    example: `South alone is tenpai, and stays <<#mjt: ryuukyoku=S | ${SCORES} | after=32000, 29000, 20000, 19000>>.`,
  },
  result: {
    about:
      "Holds if these are the game's [points with uma and oka](match.md#the-result), in thousands and by seat from East. `▲17.1` is read as −17.1.",
    example: `The game ends with <<#mjt: show=standings | ${SCORES} | result=+43.0, +6.0, -19.0, -30.0>>.`,
  },
  needs: {
    about: `Holds if that is the cheapest win that [reaches the place](table.md#the-last-hand). Write the value as in [\`expect=\`](#expect), and put commas between several wins.

| Write | To claim |
|-|-|
| \`needs=3,900 from E\`, \`needs=haneman by tsumo\` | The cheapest win in that way |
| \`needs=any win\`, \`needs=out of reach by ron\` | That every win is enough, or that none is |
| \`needs=4,500 from E to end the game\` | The cheapest win that also ends the game. \`to end the game:\` at the start applies to the whole list |

A part that names no way of winning is about the tag's \`tsumo\` or \`from=\`. If the tag has neither, it is about every way.`,
    example: `South is first with <<#mjt: show=needs | ${SCORES} | needs=1,200/2,300 by tsumo, 3,900 from E>>.`,
  },
}
