import type { Settlement } from '@tilemark/core'
import type { Position } from '../../position/position.ts'
import type { Finding } from '../claim.ts'
import { aboutScore } from './findings.ts'

/** What `mangan tsumo` or `親の満貫` says of a win beside its value. */
const MANNERS = ['win', 'ron', 'tsumo', 'dealer', 'non-dealer', 'kiriage'] as const

type Manner = (typeof MANNERS)[number]

export function isManner(about: string): about is Manner {
  return MANNERS.includes(about as Manner)
}

export function checkManner(claimed: Manner, win: Settlement, { situation }: Position): Finding {
  if (claimed === 'win') return aboutScore(true, win)
  // Only 4 han 30 fu and 3 han 60 fu are rounded up.
  if (claimed === 'kiriage') return aboutScore(win.limit === 'mangan' && win.fu * 2 ** win.han === 480, win)
  const { correction } = aboutScore(false, win) as { correction: string }
  if (claimed === 'ron' || claimed === 'tsumo') {
    const actual = situation.tsumo ? 'tsumo' : 'ron'
    return { holds: claimed === actual, truth: `the win is by ${actual}`, correction }
  }
  const isDealer = situation.seat === 'E'
  const truth = `the winner is ${isDealer ? 'the' : 'not the'} dealer`
  return { holds: isDealer === (claimed === 'dealer'), truth, correction }
}
