import { toSvg, type Evaluation } from '@tilemark/mjt'

export const FORMATS = ['link', 'tag', 'SVG', 'PNG'] as const
export type Format = (typeof FORMATS)[number]

const PNG_SCALE = 2

async function toPng(svg: string): Promise<Blob> {
  const image = new Image()
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`
  await image.decode()
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE)
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height)
  return canvas.convertToBlob({ type: 'image/png' })
}

function download(blob: Blob, name: string): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(blob), download: name })
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}

function textOf(format: Format, result: Evaluation): string {
  if (format === 'link') return location.href
  return format === 'tag' ? `<<#mjt: ${result.tag.body}>>` : toSvg(result)
}

/** Copies a result, or saves it as a file where the browser keeps its clipboard closed. Says which it did. */
export async function share(format: Format, result: Evaluation): Promise<string> {
  const text = textOf(format, result)
  const png = format === 'PNG' ? toPng(text) : undefined
  try {
    // Safari needs the write to start within the click, so the item holds a promise.
    await (png
      ? navigator.clipboard.write([new ClipboardItem({ 'image/png': png })])
      : navigator.clipboard.writeText(text))
    return `Copied the ${format}.`
  } catch {
    const name = `hand.${format === 'SVG' || png ? format.toLowerCase() : 'txt'}`
    download((await png) ?? new Blob([text]), name)
    return `This browser would not copy, so the ${format} is saved as ${name}.`
  }
}
