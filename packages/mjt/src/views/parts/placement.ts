import { WINDS, type Placement, type Situation } from '@tilemark/core'
import type { Phrases } from '../../languages/phrases.ts'
import type { Settled } from '../../position/position.ts'
import { cell, toned, type Block, type Cell, type Line } from '../../report/model.ts'
import { signedPoints } from '../../report/seats.ts'

function changeCell(points: number): Cell {
  return cell(points > 0 ? toned('good', `+${signedPoints(points)}`) : points < 0 ? signedPoints(points) : '–')
}

/** "2nd (28,200)". */
export function placeLine({ place, scores }: Placement, { seat = 'S' }: Situation, say: Phrases): Line {
  return [toned('strong', say.table.place(place)), say.bracket(signedPoints(scores[WINDS.indexOf(seat)]!))]
}

/** The seats from first to last, with their changes if there are any. */
export function standingsTable(
  { scores, places, deltas }: Placement & Partial<Settled>,
  { seat = 'S' }: Situation,
  say: Phrases,
): Block {
  const order = [...scores.keys()].sort((a, b) => places[a]! - places[b]!)
  const rows = order.map((index) => {
    const own = (text: string): Cell => cell(WINDS[index] === seat ? toned('strong', text) : text)
    return [
      own(say.table.place(places[index]!)),
      own(say.table.wind(WINDS[index]!)),
      ...(deltas ? [changeCell(deltas[index]!)] : []),
      own(signedPoints(scores[index]!)),
    ]
  })
  const { place, seat: seatHeading, change, score } = say.table.headings
  return { kind: 'table', head: [place, seatHeading, ...(deltas ? [change] : []), score], rows, endsInNumbers: true }
}
