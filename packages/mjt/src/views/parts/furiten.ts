import type { Furiten, Situation } from '@tilemark/core'
import type { Phrases } from '../../languages/phrases.ts'
import type { Position } from '../../position/position.ts'
import { tiles, toned, type Block, type Telling } from '../../report/model.ts'

export function furitenBlocks({ kind, tiles: causes }: Furiten, situation: Situation, say: Phrases): Block[] {
  // In riichi the waits can't change, so every furiten lasts.
  const effect = say.furitenEffects[situation.riichi || situation.doubleRiichi ? 'riichi' : kind]
  return [
    { kind: 'text', line: [say.furitenCauses[kind], say.colon, tiles(causes)] },
    { kind: 'note', line: [effect] },
  ]
}

/** A view's telling, with a word that the player may be furiten, where the rivers don't settle it. */
export function withFuritenDoubt(told: Telling, { maybeFuriten }: Position, say: Phrases): Telling {
  if (!maybeFuriten) return told
  return {
    ...told,
    brief: [...told.brief, toned('muted', say.bracket(say.table.mayBeFuriten))],
    blocks: [...told.blocks, { kind: 'note', line: [say.table.furitenIfPassed, ' ', tiles(maybeFuriten)] }],
  }
}
