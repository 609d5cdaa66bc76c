import type { Draft } from './draft.ts'
import { heldOf, isComplete, withHeld, type Held, type WinBy } from './hand.ts'
import { dropStaleQuestion } from './question.ts'
import { speaksOfWin } from './situation.ts'

/** Every change to the hand's tiles goes through here. A drawn tile that comes to complete the hand wins. */
export function editTiles(draft: Draft, winBy: WinBy, change: (held: Held) => Held): Draft {
  const held = change(heldOf(draft)!)
  const wins = held.last?.by === 'draw' && (isComplete(held) || speaksOfWin(draft))
  return dropStaleQuestion(withHeld(draft, wins ? { ...held, last: { ...held.last, by: winBy } } : held))
}

export function withoutTile(held: Held, index: number): Held {
  return { ...held, concealed: held.concealed.toSpliced(index, 1) }
}

export function withoutMeld(held: Held, index: number): Held {
  return { ...held, melds: held.melds.toSpliced(index, 1) }
}

export function withoutLast({ concealed, melds }: Held): Held {
  return { concealed, melds }
}
