import type { Options } from '../body/option.ts'
import { WIDTH_PREFIX } from '../body/parse.ts'
import { readLength } from '../body/words.ts'
import { LANGUAGES } from '../languages/index.ts'
import type { Language, Settings } from '../types.ts'
import type { Display } from './types.ts'

export function displayOf(options: Options, settings: Settings): Display {
  const size =
    (options.get('size')?.value as string | undefined) ?? (settings.size && readLength(String(settings.size)))
  const lang = (options.get('lang')?.value ?? settings.lang) as Language
  return {
    lang: Object.hasOwn(LANGUAGES, lang) ? lang : 'en',
    numerals: (options.get('numerals')?.value ?? settings.numerals) === true,
    images: settings.images,
    caption: (options.get('caption')?.value as string | undefined) || undefined,
    ...(size?.startsWith(WIDTH_PREFIX) ? { width: size.slice(WIDTH_PREFIX.length) } : { height: size || undefined }),
  }
}
