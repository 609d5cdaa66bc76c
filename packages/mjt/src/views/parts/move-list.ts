// A hand's moves as a printed record has them: for each seat its deal, what it took, and under that what it gave up.
import { compareTiles, type Move, type Replay } from '@tilemark/core'
import type { DrawnTile } from '../../draw/index.ts'
import { upright } from '../../layout.ts'
import { toned, type Block, type Line } from '../../report/model.ts'
import type { Narrator } from './playback.ts'

/** The signs for a kan and a tsumo, which stand where a discard would. */
const [KAN, TSUMO] = ['6x', '7x'] as const

function taken(move: Move): DrawnTile[] {
  if ('from' in move) return [{ face: move.tile, pose: 'sideways' }]
  return move.type === 'draw' ? upright([move.tile]) : []
}

function givenUp(move: Move): DrawnTile[] {
  if (move.type === 'kita') return [{ face: move.tile, pose: 'upright', marks: ['dim'] }]
  if (move.type !== 'discard') return move.type.endsWith('kan') ? upright([KAN]) : []
  return [{ face: move.tile, pose: move.riichi ? 'sideways' : 'upright', marks: move.tsumogiri ? ['tsumogiri'] : [] }]
}

export function moveList({ dealt, events, end, wins }: Replay, { names, say }: Narrator): Block {
  const isTsumo = wins.length > 0 && !wins[0]!.from
  const seats = dealt.players.flatMap(({ hand }, seat): Block[] => {
    const moves = events.filter((event): event is Move => 'seat' in event && event.seat === seat)
    const last = upright(isTsumo && end.turn === seat ? [TSUMO] : [])
    const rows = [upright(hand.toSorted(compareTiles)), moves.flatMap(taken), [...moves.flatMap(givenUp), ...last]]
    const lines = rows.filter((row) => row.length > 0).map((row): Line => [{ groups: [row] }])
    return [[toned('strong', names[seat]!)], ...lines].map((line) => ({ kind: 'text', line }))
  })
  const { moves, movesMean, dimmedMeans } = say.replay
  const note = end.players.some(({ kita }) => kita > 0) ? `${movesMean} ${dimmedMeans}` : movesMean
  return { kind: 'details', summary: [moves], blocks: [{ kind: 'note', line: [note] }, ...seats], tooLong: true }
}
