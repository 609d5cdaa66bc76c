import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join, relative, sep } from 'node:path'
import { summarize, toHtml, toSentence, toSvg, type Evaluation, type RenderedTag, type Settings } from '@tilemark/mjt'
import { attributeName, escapeMarkup } from '@tilemark/shared'
import { writeOutput } from '../output/write.ts'
import { toPng } from '../png.ts'
import { image, words, type Node } from './tree.ts'

type Element = RenderedTag['element']
type Child = Element['children'][number]

/** How tags are written for one family of Pandoc's output formats. */
export interface Writer {
  readonly formats: RegExp
  /** Whether the tiles must be image files, as one sprite can't serve the document. */
  readonly needsImages: boolean
  /** For a format that takes raw HTML. */
  readonly markup?: (element: Element, files: Files) => string
  /** For any other: inlines. */
  readonly inlines?: (tag: RenderedTag, evaluation: Evaluation, files: Files, settings: Settings) => Promise<Node[]>
}

/** The SVG of each image, by its name. */
export type Files = ReadonlyMap<string, string>

/** Sharp in print: 288 dots an inch. */
const PNG_SCALE = 3
/** In CSS pixels, the narrowest text column among Pandoc's default layouts. A wider figure takes the column's width. */
const COLUMN = 450
/** A figure's words are 16 px, as on a screen, and a book's are smaller. */
const FIGURE_SCALE = 0.75
/** Quarto hands a length to Typst as it is, and Typst has no `px`. */
const POINTS_PER_PIXEL = 0.75
/** Where TeX's pictures go, unless the setting `images` names a folder. */
const TEX_FOLDER = 'mjt-tiles'

const dataUrl = (type: string, content: string | Uint8Array): string =>
  `data:image/${type};base64,${Buffer.from(content).toString('base64')}`
const asSvg = (svg: string): string => dataUrl('svg+xml', svg)
const asPng = async (svg: string): Promise<string> => dataUrl('png', await toPng(svg, PNG_SCALE))

/** TeX reads a picture only from a file. Its path is from the working folder, as Pandoc's own are. */
async function asPngFile(svg: string, { images }: Settings): Promise<string> {
  const name = `mjt-${createHash('sha256').update(svg).digest('hex').slice(0, 16)}.png`
  const file = join(relative('', images?.directory ?? TEX_FOLDER), name)
  if (!existsSync(file)) await writeOutput(file, await toPng(svg, PNG_SCALE))
  return file.replaceAll(sep, '/')
}

const fileOf = ({ properties }: Element, files: Files): string => files.get(String(properties.src).split('/').at(-1)!)!

/** An EPUB must be well-formed XML. Pandoc takes each image out into a file of the book. */
function toXhtml(node: Child, files: Files): string {
  if (node.type !== 'element') return escapeMarkup(node.value)
  const { tagName, children } = node
  const properties = {
    ...node.properties,
    ...(tagName === 'img' && { src: asSvg(fileOf(node, files)) }),
    ...(tagName === 'svg' && { xmlns: 'http://www.w3.org/2000/svg' }),
  }
  const attributes = Object.entries(properties)
    .filter(([, value]) => value !== undefined && value !== false)
    .map(([name, value]) => ` ${attributeName(name)}="${escapeMarkup([value].flat().join(' '))}"`)
  const start = `<${tagName}${attributes.join('')}`
  if (tagName === 'img' || tagName === 'br') return `${start} />`
  return `${start}>${children.map((child) => toXhtml(child, files)).join('')}</${tagName}>`
}

/** A full view is one picture. In a sentence, words stay words, and only the tiles are pictures. */
function pictures(urlOf: (svg: string, settings: Settings) => string | Promise<string>): Writer['inlines'] {
  return async ({ element, text }, evaluation, files, settings) => {
    const picture = async (svg: string, alt: string, width: number): Promise<Node[]> => [
      image(await urlOf(svg, settings), alt, width > COLUMN ? '100%' : `${Math.round(width) * POINTS_PER_PIXEL}pt`),
    ]
    async function inlinesOf(node: Child): Promise<Node[]> {
      if (node.type !== 'element') return words(node.value)
      const { tagName, properties, children } = node
      if (tagName === 'img') return picture(fileOf(node, files), String(properties.alt), Number(properties.width))
      if (tagName === 'br') return [{ t: 'LineBreak' }]
      if (tagName === 'figure') {
        const svg = toSvg(evaluation, { full: true })
        const alt = [text, summarize(evaluation)].filter(Boolean).join(': ')
        return picture(svg, alt, FIGURE_SCALE * Number(/ width="([\d.]+)/.exec(svg)![1]))
      }
      const inlines: Node[] = []
      for (const child of children) inlines.push(...(await inlinesOf(child)))
      return tagName === 'b' || tagName === 'strong' ? [{ t: 'Strong', c: inlines }] : inlines
    }
    return inlinesOf(element)
  }
}

const WRITERS: readonly Writer[] = [
  { formats: /^(?:epub\d?|chunkedhtml)$/, needsImages: true, markup: toXhtml },
  {
    formats: /^(?:html\d?|revealjs|slidy|slideous|s5|dzslides)$/,
    needsImages: false,
    markup: (element) => toHtml(element),
  },
  { formats: /^(?:docx|odt|pptx|rtf|fb2)$/, needsImages: true, inlines: pictures(asPng) },
  { formats: /^(?:latex|beamer|context)$/, needsImages: true, inlines: pictures(asPngFile) },
  {
    formats: /^(?:plain|man|ms|ansi|texinfo)$/,
    needsImages: false,
    inlines: (tag, evaluation) => Promise.resolve(asText(tag, evaluation)),
  },
  { formats: /^/, needsImages: true, inlines: pictures(asSvg) },
]

export const writerFor = (format: string): Writer => WRITERS.find(({ formats }) => formats.test(format))!

/** For a title or a description, which must not give a problem's answer away. */
export const asSentence = (evaluation: Evaluation): Node[] => words(toSentence(evaluation) || '…')

/** For a format that has no pictures. */
function asText({ text }: RenderedTag, evaluation: Evaluation): Node[] {
  return words([...new Set([text, summarize(evaluation)])].filter(Boolean).join(' '))
}
