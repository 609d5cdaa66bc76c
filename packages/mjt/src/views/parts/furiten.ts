import type { Furiten, Situation } from '@tilemark/core'
import type { Phrases } from '../../languages/phrases.ts'
import { tiles, type Block } from '../../report/model.ts'

export function furitenBlocks({ kind, tiles: causes }: Furiten, situation: Situation, say: Phrases): Block[] {
  // In riichi the waits can't change, so every furiten lasts.
  const effect = say.furitenEffects[situation.riichi || situation.doubleRiichi ? 'riichi' : kind]
  return [
    { kind: 'text', line: [say.furitenCauses[kind], say.colon, tiles(causes)] },
    { kind: 'note', line: [effect] },
  ]
}
