import type { Element } from 'hast'
import { drawRiver, drawTable, drawTiles, type DrawOptions } from '../draw/index.ts'
import type { Display } from '../evaluate/types.ts'
import { writeGroups } from '../layout.ts'
import type { Drawing, Tiles } from '../report/model.ts'
import { speakMarks, speakTiles } from '../report/spoken.ts'
import type { ImageFile } from '../types.ts'
import { h } from './hast.ts'
import { asImage } from './image-files.ts'
import { STYLES } from './styles.ts'

const RIVER_HEIGHT = '2.8em'

function draw({ groups, river, wraps, braces }: Tiles, options: DrawOptions): Element {
  return river ? drawRiver(groups.flat(), options) : drawTiles(groups, { ...options, wraps, braces })
}

export function drawMain(drawing: Drawing, { height, width, numerals }: Omit<Display, 'lang'>): Element {
  const options = { label: drawing.label, title: drawing.notation || undefined, height, width, numerals }
  return drawing.table ? drawTable(drawing.groups, drawing.table, options) : draw(drawing, options)
}

/** Draws one tag's tiles inline or, with the `images` setting, as images whose files it adds to `files`. */
export class Painter {
  private readonly display: Display
  private readonly files: Map<string, ImageFile>

  constructor(display: Display, files: Map<string, ImageFile>) {
    this.display = display
    this.files = files
  }

  /** A page that asks for image files may strip all SVG. */
  get allowsSvg(): boolean {
    return !this.display.images
  }

  main(drawing: Drawing): Element {
    return this.place(drawMain(drawing, this.display), drawing.notation, drawing.notation)
  }

  /** Tiles among the words of a view. They keep the size of those words, unless they are all that the tag shows. */
  small(tiles: Tiles, sized: boolean = false): Element {
    const { lang, numerals, height, width } = this.display
    const label = tiles.groups.map((group) => speakTiles(group, lang)).join('; ') + speakMarks(tiles, lang)
    return this.place(
      draw(tiles, { label, numerals, ...(sized ? { height, width } : tiles.river && { height: RIVER_HEIGHT }) }),
      writeGroups(tiles.groups),
    )
  }

  /** The notation beside a drawing is what a reader copies, and what slugs and search see. An image has its alt text. */
  private place(drawing: Element, notation: string, title?: string): Element {
    const { images } = this.display
    if (images) return asImage(drawing, images.url, this.files)
    const text = h('span', { className: ['mjt-notation'], style: STYLES.unseen, ariaHidden: 'true' }, [notation])
    return h('span', { dir: 'ltr', title }, [drawing, text])
  }
}
