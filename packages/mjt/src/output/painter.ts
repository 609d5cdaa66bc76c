import type { Element } from 'hast'
import { drawRiver, drawTiles, type DrawOptions } from '../draw/index.ts'
import type { Display } from '../evaluate/types.ts'
import type { Drawing, Tiles } from '../report/model.ts'
import { speakTiles } from '../report/spoken.ts'
import type { ImageFile } from '../types.ts'
import { asImage } from './image-files.ts'

const RIVER_HEIGHT = '2.4em'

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
    return this.place(
      draw(tiles, { label, numerals, ...(sized ? { height, width } : tiles.river && { height: RIVER_HEIGHT }) }),
    )
  }

  private place(drawing: Element): Element {
    const { images } = this.display
    return images ? asImage(drawing, images.url, this.files) : drawing
  }
}
