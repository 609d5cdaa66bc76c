import type { FoundTag } from '@tilemark/host'
import { indexAt } from '@tilemark/shared'

/** The offset into a tag's body that a document's offset falls on, or nothing if it lies outside the body. */
export function bodyOffset({ body, locate }: FoundTag, offset: number): number | undefined {
  const place = (at: number): number => locate({ start: at, end: at }).start
  if (offset < place(0) || offset > place(body.length)) return undefined
  return indexAt(offset, body.length, place)
}
