// A game hand by hand, as a chart and a table.
import type { Ending } from '@tilemark/core'
import { shortened } from '../../draw/text.ts'
import type { Phrases } from '../../languages/phrases.ts'
import { moved } from '../../position/game.ts'
import type { PastHand } from '../../position/position.ts'
import { toned, type Block, type Cell, type Plot } from '../../report/model.ts'
import { signedPoints } from '../../report/seats.ts'
import { changeCell } from './placement.ts'

/** Real games have fewer than 40. */
export const MOST_HANDS = 100
/** In ems. Four such headings fit a phone, on two lines at most. */
const WIDEST_HEADING = 8.5

interface Player {
  /** In the tag's own hand. */
  readonly seat: number
  readonly name: string
}

function handsUpTo(last: PastHand): PastHand[] {
  const hands: PastHand[] = []
  for (let hand: PastHand | undefined = last; hand; hand = hand.before) hands.push(hand)
  return hands.reverse()
}

function endingText(ending: Ending, say: Phrases): string {
  if (ending.type !== 'win') return say.game.endings[ending.type]
  if (ending.wins.length > 1) return say.game.multipleRon(ending.wins.length)
  return ending.wins[0]!.from ? say.ron : say.tsumo
}

/** `roundNumber` is that of the hand which gives the players their seats. */
export function historyBlocks(last: PastHand, players: readonly Player[], roundNumber: number, say: Phrases): Block[] {
  const hands = handsUpTo(last)
  const of = ({ seat }: Player, { start }: PastHand, bySeat: readonly number[]): number =>
    moved(bySeat, roundNumber - start.roundNumber)[seat]!
  const rows = hands.map((hand): Cell[] => {
    const { start, ending, result } = hand
    const title = say.game.hand(start.round, start.roundNumber) + (start.honba > 0 ? `-${start.honba}` : '')
    const changes = players.map((player): Cell => {
      const score = toned('muted', signedPoints(of(player, hand, result.scores)))
      return [...changeCell(of(player, hand, result.deltas)), [score]]
    })
    return [[[title], [toned('muted', endingText(ending, say))]], ...changes]
  })
  const first = hands[0]!
  const plot: Plot = {
    label: say.game.chart,
    axis: '',
    unit: 'points',
    ticks: ['', ...hands.map(({ start }) => say.game.hand(start.round, start.roundNumber))],
    series: players.map((player) => ({
      name: [player.name],
      values: [of(player, first, first.start.scores), ...hands.map((hand) => of(player, hand, hand.result.scores))],
    })),
  }
  const head = [say.game.handHeading, ...players.map(({ name }) => shortened(name, WIDEST_HEADING))]
  return [
    ...(hands.length > 1 ? [{ kind: 'plot', plot } as const] : []),
    { kind: 'table', head, rows, endsInNumbers: players.length, evenColumns: true },
  ]
}
