import { crc32 } from 'node:zlib'
import { isPlaceholder, type OldFile } from './destination.ts'

/** The mark of an SVG is the way that it begins. */
const OUR_SVG = /^<svg xmlns=[^<]* role="img"[^<]*<title>[^<]*<\/title><defs(?:\/>|><\w+ id="mjt-)/
/** A PNG's standard text chunk for the program that made it. */
const MARK = 'tEXtSoftware\0Tilemark'
/** A PNG starts with its signature and its header chunk. */
const HEADER_BYTES = 33

export function withMark(png: Uint8Array): Uint8Array {
  const chunk = Buffer.from(`size${MARK}crc.`)
  chunk.writeUInt32BE(MARK.length - 'tEXt'.length)
  chunk.writeUInt32BE(crc32(MARK), chunk.length - 4)
  return Buffer.concat([png.subarray(0, HEADER_BYTES), chunk, png.subarray(HEADER_BYTES)])
}

/** Whether `mjt svg` may replace a file. */
export function isOwnImage(old: OldFile): boolean {
  if (/^.PNG\r\n/.test(old.head)) return old.head.slice(0, 2 * HEADER_BYTES).includes(MARK)
  return (OUR_SVG.test(old.head) && /<\/svg>\s*$/.test(old.tail)) || isPlaceholder(old, /\.(?:svg|png)$/i)
}
