// A hand that the core has played, as the steps and words that a page's script shows.
import {
  applyMove,
  compareTiles,
  endHand,
  moveInPlace,
  parseHand,
  TILES,
  WINDS,
  writeMelds,
  type Face,
  type Move,
  type Replay,
  type Table,
  type Wind,
} from '@tilemark/core'
import { LANGUAGES, VOICES } from '../../languages/index.ts'
import type { Phrases } from '../../languages/phrases.ts'
import { upright } from '../../layout.ts'
import { STICK } from '../../position/deposits.ts'
import { drawnTiles } from '../../position/table.ts'
import { BACK } from '../../replay/frames.ts'
import type { Act, Change, Playback, PlaybackWords, Viewpoint } from '../../replay/model.ts'
import { norths, signedPoints } from '../../report/seats.ts'
import { roundText } from '../../report/situation.ts'
import { speakTiles } from '../../report/spoken.ts'
import type { Language } from '../../types.ts'

/** What a replay is told with. `names` go from East. */
export interface Narrator {
  readonly names: readonly string[]
  readonly say: Phrases
  readonly lang: Language
}

function wordsOf({ say, lang }: Narrator): PlaybackWords {
  const { controls, draws, cuts, wall } = say.replay
  return {
    ...controls,
    d: draws('$1', '$2'),
    hiddenDraw: draws('$1'),
    c: cuts('$1', '$2', false, false),
    t: cuts('$1', '$2', true, false),
    C: cuts('$1', '$2', false, true),
    T: cuts('$1', '$2', true, true),
    wall: wall('$1'),
    hand: say.table.hand,
    melds: say.table.melds,
    discards: say.tileLists.discards,
    dora: say.table.doraIndicator,
    riichi: say.flags.riichi,
    comma: VOICES[lang].comma,
    colon: say.colon,
    stop: say.table.fullStop,
  }
}

const faceNames = new Map<Language, Playback['faces']>()

function facesIn(lang: Language): Playback['faces'] {
  const named = (face: Face): [Face, string] => [face, speakTiles(upright([face]), lang)]
  if (!faceNames.has(lang)) faceNames.set(lang, Object.fromEntries(([BACK, ...TILES] as const).map(named)))
  return faceNames.get(lang)!
}

function actOf(move: Move): Act | undefined {
  if (move.type !== 'discard') return move.type === 'draw' ? 'd' : undefined
  return move.riichi ? (move.tsumogiri ? 'T' : 'C') : move.tsumogiri ? 't' : 'c'
}

/** A call, a kan or a North, on the table that it led to. */
function meldChange(move: Move, { players }: Table, { names, say, lang }: Narrator): Change {
  const { melds, kita } = players[move.seat]!
  const who = names[move.seat]!
  const laid = {
    loses: 'own' in move ? move.own : [move.tile],
    melds: [...melds.map((meld) => drawnTiles(writeMelds([meld]))), ...norths(kita)],
  }
  if (move.type === 'kita') return { ...laid, said: say.replay.setsNorthAside(who) }
  const call = VOICES[lang].melds[move.type as (typeof melds)[number]['type']]
  const tile = facesIn(lang)['tile' in move ? move.tile : move.own.toSorted(compareTiles).at(-1)!]!
  const from = 'from' in move ? move.from : undefined
  const said = say.replay.calls(who, call, tile, from === undefined ? undefined : names[from])
  return { ...laid, from, said, title: who + say.colon + call }
}

/** The winners' hands, and those that are tenpai at a draw, lie open. */
function shownAtTheEnd({ wins, ending, abort, end }: Replay): Change {
  const seatOf = (wind: Wind): number => WINDS.indexOf(wind)
  const shown = (ending && 'tenpai' in ending ? ending.tenpai : wins.map(({ seat }) => seat)).map(seatOf)
  const known = wins.filter(({ score }) => score)
  const hands = known.map(({ seat, hand, tile }): [number, Face[]] => [
    seatOf(seat),
    [...parseHand(hand).concealed.toSorted(compareTiles), tile],
  ])
  return { shown: abort === 'nine terminals' ? [end.turn] : shown, hands: Object.fromEntries(hands) }
}

/** `result` is what is said at the end. */
export function playbackOf(replay: Replay, opening: Viewpoint, result: string, narrator: Narrator): Playback {
  const { start, dealt, events, end, ending } = replay
  const { names, say, lang } = narrator
  // The line for sticks is there from the deal, so that the centre of the table stands still.
  const counters = (sticks: number): string[] => [
    ...(start.honba ? [say.counters.honba(start.honba)] : []),
    ...(end.sticks > 0 ? [sticks > 0 ? say.counters.sticks(sticks) : ''] : []),
  ]
  const stakes = ({ players, sticks }: Table): Change => ({
    scores: start.scores?.map((score, at) => signedPoints(score - (players[at]!.deposited ? STICK : 0))),
    counters: counters(sticks),
  })

  const steps = ['0']
  const changes: Record<number, Change> = {}
  const change = (more: Change): Change => (changes[steps.length - 1] = { ...changes[steps.length - 1], ...more })
  change({ said: say.replay.deal, title: say.replay.deal, dora: dealt.indicators, ...stakes(dealt) })
  const table = applyMove(dealt, { type: 'pass' })
  for (const event of events) {
    const { sticks } = table
    moveInPlace(table, event)
    if (event.type === 'indicator') change({ dora: [...table.indicators] })
    if (event.type === 'indicator' || event.type === 'pass') continue
    const move = table.last!
    const act = actOf(move)
    steps.push(act && 'tile' in move ? move.seat + act + move.tile : String(move.seat))
    if (!act) change(meldChange(move, table, narrator))
    if (table.sticks !== sticks) change(stakes(table))
  }
  steps.push('0')
  change({ said: result, title: say.replay.end, ...stakes(end), ...shownAtTheEnd(replay) })
  if (ending) {
    const { scores, sticks } = endHand(start, ending)
    change({ scores: start.scores && scores.map(signedPoints), counters: counters(sticks) })
  }

  return {
    round: roundText(start, say),
    seats: dealt.players.map(({ hand }, at) => ({
      wind: LANGUAGES[lang].table.wind(WINDS[at]!),
      name: names[at]!,
      deal: hand.toSorted(compareTiles),
    })),
    opening,
    wall: dealt.wall,
    steps: steps.join(' '),
    changes,
    words: wordsOf(narrator),
    faces: facesIn(lang),
  }
}
