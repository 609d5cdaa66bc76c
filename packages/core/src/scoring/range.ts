import { furitenIn } from '../analysis/furiten.ts'
import { waitsIn } from '../analysis/waits.ts'
import { kindOfTile } from '../game/tiles.ts'
import { type CountedPosition, requireWaiting } from '../situation/position.ts'
import { type Setting, blankSetting, isWin } from '../situation/setting.ts'
import { redOf } from '../tiles/counts.ts'
import { NONE, plainFace } from '../tiles/kinds.ts'
import type { Hand } from '../types/hand.ts'
import type { Range, Score, ScoredWait } from '../types/score.ts'
import type { Situation } from '../types/situation.ts'
import { scorePosition } from './score.ts'

/** What a hand is worth whenever it wins: no ippatsu, no ura dora and no lucky moment. */
export function lastingSetting(setting: Setting): Setting {
  const { rules, seat, round, riichi, doubleRiichi, dora, doraIndicator, kita, honba, sticks } = setting
  return { ...blankSetting(), rules, seat, round, riichi, doubleRiichi, dora, doraIndicator, kita, honba, sticks }
}

/** The red fives of the hand without its winning or drawn tile. */
function heldReds({ hand, setting, tile, reds }: CountedPosition): number {
  if (tile === NONE) return reds
  const named = isWin(setting) ? setting.win : setting.draw
  return reds - redOf(named === NONE ? hand.last : named)
}

function scoredWaits(position: CountedPosition): ScoredWait[] {
  const furiten = furitenIn(position)
  const lasting = lastingSetting(position.setting)
  const reds = heldReds(position)
  return waitsIn(position).map((wait) => {
    const tile = kindOfTile(wait.tile)
    const winBy = (way: 'ron' | 'tsumo'): Score =>
      scorePosition({ ...position, tile, reds, setting: { ...lasting, win: plainFace(tile), [way]: true } }, [])
    const ron: Score = furiten ? { outcome: 'furiten', furiten, diagnostics: [] } : winBy('ron')
    return { ...wait, ron, tsumo: winBy('tsumo') }
  })
}

export function rangeIn(position: CountedPosition): Range | undefined {
  const waits = position.hand.size >= 13 && !position.hand.hidden ? scoredWaits(position) : []
  if (waits.length === 0) return undefined
  const ends = (way: 'ron' | 'tsumo'): [number, number] => {
    const points = waits.map((wait) => wait[way].points ?? 0)
    return [Math.min(...points), Math.max(...points)]
  }
  return { ron: ends('ron'), tsumo: ends('tsumo'), waits }
}

/**
 * The least and the most that the waits of a hand pay. Nothing unless the hand is tenpai, whole and face up.
 * @throws {HandError}
 */
export function range(hand: string | Hand, situation?: Situation): Range | undefined {
  return rangeIn(requireWaiting(hand, situation))
}
