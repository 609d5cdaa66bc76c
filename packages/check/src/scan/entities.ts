import { decodeHTMLStrict } from 'entities/decode'
import { Excerpt } from '@tilemark/shared'

const ENTITY = /&#?\w{1,32};/g

/** Text that starts at `offset` in its source, with its character references decoded. */
export function decodeEntities(text: string, offset: number): Excerpt {
  const excerpt = new Excerpt()
  let from = 0
  for (const { 0: entity, index } of text.matchAll(ENTITY)) {
    excerpt.add(text.slice(from, index), offset + from)
    from = index + entity.length
    excerpt.add(decodeHTMLStrict(entity), offset + index, offset + from)
  }
  return excerpt.add(text.slice(from), offset + from)
}
