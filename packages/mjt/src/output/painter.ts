import type { Element } from 'hast'
import { drawRiver, drawTiles, imageOf, standaloneSvg, type DrawOptions } from '../draw/index.ts'
import type { Display } from '../evaluate/types.ts'
import { speakTiles } from '../text/spoken.ts'
import type { ImageFile } from '../types.ts'
import type { Drawing } from '../views/picture.ts'
import type { Tiles } from '../views/report.ts'

/** Two FNV-style hashes with different primes: a site has too many hands for 32 bits. */
function contentHash(text: string): string {
  let [low, high] = [0x811c9dc5, 0x9747b28c]
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193)
    high = Math.imul(high ^ text.charCodeAt(index), 0x5bd1e995) ^ (high >>> 15)
  }
  return [low, high].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('')
}

function draw({ groups, river }: Tiles, options: DrawOptions): Element {
  return river ? drawRiver(groups.flat(), options) : drawTiles(groups, options)
}

export function drawMain(drawing: Drawing, { height, width, numerals }: Omit<Display, 'lang'>): Element {
  return draw(drawing, { label: drawing.label, title: drawing.notation, height, width, numerals })
}

/** Draws one tag's tiles inline or, with the `images` setting, as images whose files it adds to `files`. */
export class Painter {
  private readonly display: Display
  private readonly files: Map<string, ImageFile>

  constructor(display: Display, files: Map<string, ImageFile>) {
    this.display = display
    this.files = files
  }

  main(drawing: Drawing): Element {
    return this.place(drawMain(drawing, this.display))
  }

  /** Tiles among the words of a view. They keep the size of those words, unless they are all that the tag shows. */
  small(tiles: Tiles, sized: boolean = false): Element {
    const { lang, numerals, height, width } = this.display
    const label = tiles.groups.map((group) => speakTiles(group, lang)).join('; ')
    return this.place(draw(tiles, { label, numerals, ...(sized && { height, width }) }))
  }

  private place(drawing: Element): Element {
    const { images } = this.display
    if (!images) return drawing
    const svg = standaloneSvg(drawing)
    const name = `mjt-${contentHash(svg)}.svg`
    this.files.set(name, { name, svg })
    return imageOf(drawing, images.url.replace(/(?<=[^/])$/, '/') + name)
  }
}
