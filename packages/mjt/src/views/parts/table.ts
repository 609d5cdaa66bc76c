// The whole table as one drawing.
import { doraTiles, WINDS, type Wind } from '@tilemark/core'
import type { DrawnSeat, DrawnTable } from '../../draw/index.ts'
import { capitalize } from '../../languages/capitalize.ts'
import { LANGUAGES } from '../../languages/index.ts'
import type { Phrases } from '../../languages/phrases.ts'
import { groupsOf, upright, type Layout } from '../../layout.ts'
import { NAMES } from '../../position/game-options.ts'
import { riverOf } from '../../position/marks.ts'
import type { Position } from '../../position/position.ts'
import { drawnTiles, opponentsOf } from '../../position/table.ts'
import type { Drawing } from '../../report/model.ts'
import { drawingOf } from '../../report/picture.ts'
import { layoutOf, norths, signedPoints } from '../../report/seats.ts'
import { roundText } from '../../report/situation.ts'
import { speakHand, speakMarks, speakTiles } from '../../report/spoken.ts'
import type { Teller } from '../view.ts'

/** Tiles that nobody can read should not outshine those that one can. */
function quiet(layout: Layout): Layout {
  return {
    ...layout,
    concealed: layout.concealed.map((tile) => (tile.face === '0z' ? { ...tile, marks: ['dim'] } : tile)),
  }
}

function seatsOf(position: Position, say: Phrases): DrawnSeat[] {
  const { situation, options } = position
  const own = situation.seat ?? 'S'
  const plate = (seat: Wind): Pick<DrawnSeat, 'side' | 'name' | 'player' | 'score' | 'isDealer'> => {
    const score = situation.scores?.[WINDS.indexOf(seat)]
    // Three players sit as four do, with North's chair empty.
    const side = (WINDS.indexOf(seat) - WINDS.indexOf(own) + 4) % 4
    return {
      side,
      name: say.table.wind(seat),
      player: options.get(NAMES)?.[WINDS.indexOf(seat)],
      score: score === undefined ? undefined : signedPoints(score),
      isDealer: seat === 'E',
    }
  }
  const riichi = Boolean(situation.riichi || situation.doubleRiichi)
  return [
    { ...plate(own), riichi, river: riverOf(situation, options), hand: norths(situation.kita ?? 0) },
    ...opponentsOf(position).map((opponent) => ({
      ...plate(opponent.seat),
      riichi: opponent.riichi,
      river: opponent.river,
      hand: [...groupsOf(quiet(layoutOf(opponent))), ...norths(opponent.kita)],
    })),
  ]
}

function tableOf(position: Position, say: Phrases): DrawnTable {
  const { situation } = position
  const { doraIndicator } = situation
  const counters = (['honba', 'sticks'] as const).flatMap((name) =>
    situation[name] ? say.counters[name](situation[name]) : [],
  )
  return {
    seats: seatsOf(position, say),
    round: situation.round ? roundText(situation, say) : '',
    counters,
    dora: doraIndicator ? drawnTiles(doraIndicator) : upright(doraTiles(situation).dora),
    doraLabel: doraIndicator ? say.table.doraIndicator : capitalize(say.tileLists.dora),
  }
}

/** The centre, each other seat, and the player last, so that the marks on the hand can follow. */
function speakTable(table: DrawnTable, ownHand: string, { position, say, lang }: Teller<Position>): string {
  const opponents = opponentsOf(position)
  const hands = opponents.map((opponent) => {
    const layout = layoutOf(opponent)
    const kita = opponent.kita ? say.counters.kita(opponent.kita) : ''
    return [speakHand(opponent.hand ? layout : { ...layout, concealed: [] }, lang), kita]
  })
  const { kita } = position.situation
  const own = [kita ? say.counters.kita(kita) : '', ownHand && say.table.hand + say.colon + ownHand]
  const [player, ...others] = table.seats.map(({ name, player: who, score, riichi, river, side }, index) => {
    const discards =
      river.length > 0 &&
      say.tileLists.discards + say.colon + speakTiles(river, lang) + speakMarks({ groups: [river] }, lang)
    const title = side === 0 ? name + say.bracket(say.table.player) : name
    return [title, who, score, riichi && say.flags.riichi, discards, ...(side === 0 ? own : hands[index - 1]!)]
  })
  const dora = table.dora.length > 0 && table.doraLabel + say.colon + speakTiles(table.dora, lang)
  const parts = [[say.table.title, table.round, ...table.counters, dora], ...others, player!]
  return parts.map((words) => words.filter(Boolean).join(say.semicolon)).join(say.table.fullStop)
}

export function tableDrawing(teller: Teller<Position>): Drawing {
  const { position, lang } = teller
  // The table gives each seat its wind, and the player's name apart.
  const say = LANGUAGES[lang]
  const hand = drawingOf(position, lang) ?? { groups: [], label: '', notation: '' }
  const table = tableOf(position, say)
  return { ...hand, table, label: speakTable(table, hand.label, teller) }
}
