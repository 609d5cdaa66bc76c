import { moment, parseMoves, parseTiles, replay, TILES, waits, writeMoves } from '@tilemark/core'
import { describe, expect, test } from 'vitest'

// South waits on 2s and 5s with a red dragon triplet. North waits on 1s for seven pairs, and East on 1z and 2z.
const DEAL = {
  eastHand: '123m456p789s1122z',
  southHand: '234m567p3455s777z',
  westHand: '19m19p19s3344556z',
  northHand: '667788m223388p1s',
  doraIndicator: '9m',
}
const THREE = {
  players: 3,
  eastHand: '123456789p1144z',
  southHand: '19m19p19s1235667z',
  westHand: '22334466778s77z',
  doraIndicator: '1m',
}

function refusal(moves, deal = DEAL) {
  try {
    replay(moves, deal)
  } catch ({ diagnostics: [{ code, span, field }], message }) {
    return { code, at: span ? moves.slice(span.start, span.end) : field, message }
  }
}

const yakuOf = (moves, deal = DEAL) => Object.keys(replay(moves, deal).wins[0].score.yaku)

/** All 70 draws, each discarded at once. South's are terminals and honours if it is to have nagashi mangan. */
function wholeWall(deal, nagashi = false) {
  const dealt = Object.values(deal).flatMap((text) => parseTiles(text).tiles.map(({ face }) => face))
  const wall = TILES.filter((tile) => tile[0] !== '0').flatMap((tile) =>
    Array(4 - dealt.filter((one) => one === tile).length).fill(tile),
  )
  const take = (isOrphan) =>
    wall.splice(
      Math.max(
        wall.findIndex((tile) => /[19]|z/.test(tile) === isOrphan),
        0,
      ),
      1,
    )
  return Array.from({ length: 70 }, (_, turn) => `${'ESWN'[turn % 4]} ${take(nagashi && turn % 4 === 1)}`).join(', ')
}

describe('the spelling', () => {
  const eventsOf = (moves) => replay(moves, DEAL).events

  test('one tile is discarded as drawn, and a second comes from the hand', () => {
    const { end } = replay('E 1z, S 5s 5s, W 2p 9m', DEAL)
    expect(end.players.map(({ river }) => river.map(({ tile, tsumogiri }) => [tile, tsumogiri]))).toEqual([
      [['1z', true]],
      [['5s', false]],
      [['9m', false]],
      [],
    ])
  })

  test.each([
    'e 5M 1z s 9p w 4s riichi 6z',
    'East draw 5m cut 1z,\nSouth 9p,\r\nWest 4s 6z riichi',
    'Ｅ　５ｍ　１ｚ，Ｓ　９ｐ、Ｗ　４ｓ　ｒｉｉｃｈｉ　６ｚ',
    'E: draw 5m, E: cut 1z, S: 9p cut, W: tsumo 4s riichi 6z',
  ])('%j is the same as the short form', (text) => {
    const deal = { ...DEAL, westHand: '456m111p23s33446z' }
    expect(replay(text, deal).events).toEqual(replay('E 5m 1z, S 9p, W 4s riichi 6z', deal).events)
  })

  test.each([
    ['E 5s, S pon 5s 2m', "E 5s, S pon 55'5s 2m"],
    ['E 2s, S chi 234s 2m', 'E 2s, S chi 34s 2m'],
    ['E 5m, S 7z kan 7z', 'E 5m, S 7z kan'],
    ['E 5m, S 7z kan 7z', 'E 5m, S 7z kan 0z77z0z'],
    ['E 7z, S kan 7z', "E 7z, S kan 7'777z"],
  ])('%s may be written %s', (short, other) => expect(eventsOf(other)).toEqual(eventsOf(short)))

  test.each([
    'E 5m 1z, S 9p, W 4s 5z, N 9s riichi, E draw 4m',
    'E 0s, S pon 055s 2m, W 2z, E pon 2z 1m, S 5s kan 5s, S 9p, indicator 3p',
    'E 7z, S kan 7z, indicator 1p, S 4m 2m, W chi 234m 9m',
    'E 5m, S 7z kan 7z, indicator 1p, S 4m',
  ])('%s is written back as it is', (text) => {
    expect(writeMoves(replay(text, { ...DEAL, westHand: '349m19p19s334455z' }).events)).toBe(text)
  })

  test.each([
    ['5m 9p', '5m 9p', 'Begin it with its seat'],
    ['E 5m9p', 'E 5m9p', 'a space between'],
    ['E 5m 9p 3s', 'E 5m 9p 3s', 'too much'],
    ['E 5m E', 'E', '1z to 4z'],
    ['E 5m, S chow 345m', 'chow', 'no word of a move'],
    ['E 5m, S pon', 'S pon', 'N pon 1z 9p'],
    ['E 5', '5', 'Add m, p, s or z'],
  ])('%s is refused at %s', (text, at, advice) => {
    const [{ span, message }] = parseMoves(text).diagnostics
    expect([text.slice(span.start, span.end), message]).toEqual([at, expect.stringContaining(advice)])
  })
})

describe('an impossible move is an error at that move', () => {
  const RIICHI = 'E 5m, S 9p, W 4s, N 9s riichi, E 4m, S 8s, W 2m'
  test.each([
    ['E 5m 9p', 'not-in-hand', 'It holds 1235m456p789s1122z'],
    ['E 7z, S 7z', 'fifth-copy', 'A fifth 7z'],
    ['E 0m, S 0m', 'too-many-red-fives', '2 of 0m'],
    ['E 5m, W 4s', 'out-of-turn', "South's turn to draw"],
    ['E riichi 1m', 'out-of-turn', 'without a draw'],
    ['E 5m, N chi 567m 1s', 'out-of-turn', 'not from the left'],
    ['E 5m, S pon 5s 2m', 'not-a-meld', 'the last discard is 5m'],
    ['E 5m, S pon 5m 2m', 'not-in-hand', 'melds 5m'],
    ['E 5m, S chi 345m 2m', 'kuikae', 'same set'],
    ['E 5m, S 9p, W 4s riichi', 'not-tenpai', 'not tenpai'],
    ['E 5s, S pon 5s riichi 2m', 'open-riichi', 'open hand'],
    [`${RIICHI}, N 7s 1s`, 'locked', 'in riichi'],
    ['E 5m, S 9p, W 4s, N 9s riichi, E 8p, N pon 8p 1s', 'call-in-riichi', 'in riichi'],
    ['E 5m, S ron', 'incomplete', 'not complete'],
    ['E 5m, S 9p tsumo', 'incomplete', 'not complete'],
    ['E 5m, S 2z, E ron', 'no-yaku', 'no yaku'],
    ['E 5m, S 2s, W 4s, N 9s, E 5s, S ron', 'furiten', '2s among its discards'],
    ['E 5m, S 9p, W 2s, N 5s, S ron', 'furiten', 'let 2s go'],
    ['E 5m, S 9p, W 4s, N 9s riichi, E 1s, S 8s, W 2m, N 7s, E 1s, N ron', 'furiten', 'let 1s go'],
    ['E 2s, S ron 5s', 'no-win', 'the tile in play is 2s'],
    ['E 2s, S ron, W 4s', 'after-the-end', 'over'],
    ['E 2s, S ron, S ron', 'after-the-end', 'repeats'],
    ['E 5m, indicator 3p', 'no-kan', 'no kan'],
    ['E 7z, S kan 7z, S 9p, W 4s', 'no-indicator', 'indicator 7p'],
    ['E 5m, S 7z kan, S 2s tsumo', 'no-indicator', 'indicator 7p'],
    ['E 5m, ryuukyoku', 'impossible-ending', '69 tiles left'],
    ['E 5m, four riichi', 'impossible-ending', 'fourth riichi'],
    ['E 9m nine terminals', 'impossible-ending', '5 kinds'],
    ['E 4z kita', 'not-in-rules', 'four players'],
  ])('%s: %s', (moves, code, words) => {
    expect(refusal(moves)).toEqual({ code, at: moves.split(', ').at(-1), message: expect.stringContaining(words) })
  })

  test('the rules decide what is possible', () => {
    expect(refusal('E 5m, S chi 345m 2m', { ...DEAL, kuikae: true })).toBeUndefined()
    expect(refusal('E 5m riichi', { ...DEAL, scores: [900, 33100, 33000, 33000] }).code).toBe('no-stick')
    expect(refusal('E 7z, S kan 7z, indicator 1p', { ...DEAL, rules: 'jpml-a' }).code).toBe('not-in-rules')
    const deal = { ...DEAL, eastHand: '3555m456p789s111z' }
    expect(refusal('E 9p riichi, S 9p, W 4s, N 9s, E 5m kan', deal).message).toMatch(/changes the waits/)
    expect(refusal('E 9p riichi, S 9p, W 4s, N 9s, E 1z kan', deal)).toBeUndefined()
  })

  test.each([
    [{ eastHand: '123m456p789s11223z' }, 'eastHand', 'first draw'],
    [{ northHand: '667788m223388p5s', westHand: '19m19p55s3344556z' }, 'northHand', 'A fifth 5s'],
    [{ southHand: "234m567p3455s7'77z" }, 'southHand', 'upright'],
    [{ doraIndicator: undefined }, 'doraIndicator', 'one indicator'],
    [{ uraIndicator: '12p' }, 'uraIndicator', "can't lie under 1"],
  ])('a deal with %j is an error there', (change, at, words) => {
    expect(refusal('E 2s, S ron', { ...DEAL, ...change })).toMatchObject({
      at,
      message: expect.stringContaining(words),
    })
  })
})

describe('a win', () => {
  test('has the circumstances that its moves give it', () => {
    expect(yakuOf('E 1z tsumo')).toEqual(['tenhou'])
    expect(yakuOf('E 5m, S tsumo 2s')).toEqual(['chiihou'])
    expect(yakuOf('E 5m, S 9p, W 4s, N 9s riichi, E 1s, N ron')).toEqual(['double-riichi', 'ippatsu', 'chiitoitsu'])
    expect(yakuOf('E 5m, S 9p, W 4s, N 9s riichi, E 3z, W pon 3z 1s, N ron')).not.toContain('ippatsu')
    expect(yakuOf('E 7z, S kan 7z, S 2s tsumo')).toEqual(['chun', 'rinshan'])
    const deal = { ...DEAL, westHand: '19m19p22s3344556z' }
    expect(yakuOf('E 5m, S 9p, W 4s, N 2s, W pon 2s 9m, N 9s, E 4m, S 8s, W 2s kan, S ron', deal)).toContain('chankan')
  })

  test('in a double ron, the nearer winner takes the honba and the sticks', () => {
    const deal = { ...DEAL, northHand: '667788m223388p2s', honba: 1, sticks: 1 }
    // Red dragon at 40 fu is 1,300, and tanyao with seven pairs 3,200.
    expect(replay('E 2s, N ron, S ron', deal)).toMatchObject({
      wins: [{ seat: 'S' }, { seat: 'N' }],
      payments: [-4800, 2600, 0, 3200],
    })
    expect(refusal('E 2s, S ron, N ron', { ...deal, rules: 'm-league' }).message).toMatch(/only the first/)
  })

  test('three on one tile are a draw or three wins, by the rules', () => {
    const deal = { ...DEAL, northHand: '667788m223388p2s', westHand: '1199m1199p2s3344z' }
    expect(replay('E 2s, S ron, W ron, N ron', deal)).toMatchObject({ abort: 'triple ron', payments: [0, 0, 0, 0] })
    expect(replay('E 2s, S ron, W ron, N ron', { ...deal, rules: 'mahjong-soul' }).wins).toHaveLength(3)
  })

  test('whoever fed the last dragon pays for its tsumo', () => {
    const deal = { eastHand: '123m456p789s1122z', southHand: '234m19p55s556677z', doraIndicator: '9m' }
    const moves = 'E 5z, S pon 5z 1p, W 6z, S pon 6z 9p, W 3z, N 7z, S pon 7z 2m, W 3z, N 3z, E 4z, S 2m tsumo'
    expect(replay(moves, deal).payments).toEqual([0, 32000, 0, -32000])
  })

  test('three players set Norths aside, and may win on one', () => {
    expect(replay('E 9s kita, E 1s kita, E 9m', THREE).end.players[0].kita).toBe(2)
    const played = replay('E 9s kita, S ron', THREE)
    expect(Object.keys(played.wins[0].score.yaku)).toEqual(['kokushi'])
    expect(moment(played).situation.eastKita).toBeUndefined()
    expect(refusal('E 9s, N 1s', THREE).code).toBe('not-in-sanma')
  })

  test('a hidden hand is scored once it is shown', () => {
    const deal = { ...DEAL, southHand: undefined }
    const moves = 'E 5m, S ? 9p, W 4s, N 9s, E 2s, S ron'
    expect(replay(moves, deal)).toMatchObject({ wins: [{ seat: 'S', tile: '2s' }] })
    expect(replay(moves, deal).ending).toBeUndefined()
    expect(replay(`${moves} 234m567p3455s777z`, deal).payments).toEqual([-1300, 1300, 0, 0])
    expect(refusal(`${moves} 234m567p3455s111z`, deal).code).toBe('fifth-copy')
    expect(refusal(`${moves} 234m567p3455s`, deal).code).toBe('not-in-hand')
  })
})

describe('a draw', () => {
  const WALL = wholeWall(DEAL)

  test('who is tenpai follows from the hands, unless one stays hidden', () => {
    expect(replay(`${WALL}, ryuukyoku`, DEAL).payments).toEqual([1000, 1000, -3000, 1000])
    expect(replay(`${WALL}, ryuukyoku, E noten`, DEAL).payments).toEqual([-1500, 1500, -1500, 1500])
    expect(refusal(`${WALL}, ryuukyoku, W tenpai`).at).toBe('W tenpai')
    expect(refusal(`${WALL}, ryuukyoku`, { ...DEAL, westHand: undefined }).message).toMatch(/W tenpai or W noten/)
    expect(replay(`${WALL}, ryuukyoku, W tenpai`, { ...DEAL, westHand: undefined }).payments).toEqual([0, 0, 0, 0])
    expect(refusal(`${WALL}, W 1s`).code).toBe('empty-wall')
    expect(replay(WALL, DEAL).ending).toBeUndefined()
  })

  test('nagashi mangan follows from the river', () => {
    const wall = wholeWall(DEAL, true)
    expect(replay(`${wall}, ryuukyoku`, DEAL).payments).toEqual([-4000, 8000, -2000, -2000])
    expect(replay(`${wall}, S nagashi mangan`, DEAL).ending.type).toBe('nagashi-mangan')
    expect(replay(`${wall}, ryuukyoku`, { ...DEAL, rules: 'm-league' }).ending.type).toBe('exhaustive-draw')
    expect(refusal(`${wall}, W nagashi mangan`).code).toBe('impossible-ending')
  })

  const HIDDEN = { doraIndicator: '9m' }
  const kan = (seat, tile, indicator) => `${seat} ${tile} kan, indicator ${indicator}`
  test.each([
    ['four winds', 'E 3z, S 3z, W 3z, N 3z'],
    ['four riichi', 'E 1m riichi, S 2m riichi, W 3m riichi, N 4m riichi'],
    [
      'four kans',
      `${kan('E', '1m', '1p')}, ${kan('E', '2m', '2p')}, ${kan('E', '3m', '3p')}, E 1s, ${kan('S', '4m', '4p')}, S 1s`,
    ],
  ])('%s ends the hand, under rules that have it', (word, moves) => {
    const next = word === 'four kans' ? 'W 9s' : 'E 9s'
    expect(replay(`${moves}, ${word}`, HIDDEN)).toMatchObject({ abort: word, ending: { type: 'abortive-draw' } })
    expect(replay(`${moves}, ryuukyoku`, HIDDEN).abort).toBe(word)
    expect(refusal(`${moves}, ${next}`, HIDDEN)).toMatchObject({ code: 'after-the-end', at: next })
    expect(refusal(`${moves}, ${next}`, { ...HIDDEN, rules: 'm-league' })).toBeUndefined()
    expect(refusal(`${moves}, ${word}`, { ...HIDDEN, rules: 'm-league' }).code).toBe('not-in-rules')
  })

  test('the fourth riichi pays its stick, and nine terminals need a first draw', () => {
    const moves = 'E 1m riichi, S 2m riichi, W 3m riichi, N 4m riichi, four riichi'
    expect(replay(moves, HIDDEN).ending.riichi).toEqual(['E', 'S', 'W', 'N'])
    expect(replay('E 5m, S 9p, W 4s nine terminals', DEAL).abort).toBe('nine terminals')
    expect(refusal('E 5s, S pon 5s 2m, W 4s nine terminals').code).toBe('impossible-ending')
  })
})

test('a moment is a hand and a situation, in which the others count only for the wall', () => {
  const played = replay('E 5m, S 9p, W 4s 6z, N 9s riichi, E 4m, S 8s', DEAL)
  const { hand, situation } = moment(played, { seat: 'S', turn: 2, viewer: 'N' })
  // West holds one 1s.
  expect(waits(hand, situation)).toMatchObject([{ tile: '1s', left: 3, inWall: 2 }])
  expect(() => moment(played, { seat: 'S', turn: 3 })).toThrow('South has no turn 3. Its last is turn 2.')
})
