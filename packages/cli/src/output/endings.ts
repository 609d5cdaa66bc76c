import { extname } from 'node:path'
import { UsageError } from '../command.ts'

const IMAGES = /^\.(?:svg|png)$/i
const OTHER_IMAGES = /^\.(?:jpe?g|gif|webp|avif|heic|jxl|bmp|tiff?|ico|svgz|e?ps|[ew]mf)$/i
const BOOKS = /^\.(?:pdf|docx?|odt|rtf|epub|pptx?|(?:la)?tex|typ)$/i
const DATA = /^\.(?:json|csv|xlsx?|zip|gz)$/i

/**
 * Refuses an output whose ending promises a format that the command doesn't write. Other endings may be those of a
 * template, such as `.php` or `.njk`.
 */
export function refuseEnding(output: string | undefined, written: 'HTML' | 'SVG' | 'PNG' | 'Markdown' | 'JSON'): void {
  const ending = extname(output ?? '')
  if (ending.toUpperCase() === `.${written}`) return
  const advice = adviceFor(ending, written)
  if (advice) throw new UsageError(`This would write ${written} to "${output}". ${advice}`)
}

function adviceFor(ending: string, written: string): string | undefined {
  if (IMAGES.test(ending) && (written === 'SVG' || written === 'PNG'))
    return 'Leave out --png, or end the name in .png.'
  if (IMAGES.test(ending) || OTHER_IMAGES.test(ending))
    return 'For a picture of a hand, use "mjt svg", with a name that ends in .svg or .png.'
  if (BOOKS.test(ending)) return 'For that format, use Pandoc: pandoc FILE --filter pandoc-mjt -o NAME'
  const isPage = /^\.x?html?$/i.test(ending) && (written === 'PNG' || written === 'JSON')
  return DATA.test(ending) || isPage ? `Give it a name for ${written}.` : undefined
}
