import type { Diagnostic } from '../types/diagnostic.ts'
import type { Picture, WrittenTile } from '../types/hand.ts'
import { capitalSuit } from './dialects.ts'
import { faceName } from './faces.ts'
import { dashedRange } from './mistakes.ts'
import { AFTER_GAP, AFTER_SPACE, FACE, SIDEWAYS, STACKED, scanSome, spanOf, tokens } from './scan.ts'

export function poseAt(index: number): WrittenTile['pose'] {
  return tokens[index]! & STACKED ? 'stacked' : tokens[index]! & SIDEWAYS ? 'sideways' : 'upright'
}

/** Reads a tile string as a picture: any tiles, never judged. Never throws. */
export function parseTiles(text: string): Picture {
  const diagnostics: Diagnostic[] = []
  const count = scanSome(text, diagnostics)
  const tiles: WrittenTile[] = []
  for (let index = 0; index < count; index++) {
    const token = tokens[index]!
    tiles.push({
      face: faceName(token & FACE),
      pose: poseAt(index),
      before: token & AFTER_GAP ? 'gap' : token & AFTER_SPACE ? 'space' : 'nothing',
      span: spanOf(index),
    })
  }
  if (diagnostics.length > 0) return { tiles, diagnostics }
  const range = tiles.some(({ before }) => before === 'gap') && dashedRange(text)
  for (const doubt of [range, capitalSuit(text, false)]) if (doubt) diagnostics.push(doubt)
  return { tiles, diagnostics }
}
