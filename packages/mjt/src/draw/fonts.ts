import type { Language } from '../types.ts'

/** These have much the same widths. */
const LATIN = ['Helvetica', 'Arial', "'Liberation Sans'", "'Nimbus Sans'", 'Roboto']
const JAPANESE = ["'Hiragino Sans'", "'Yu Gothic'", 'Meiryo', "'Noto Sans CJK JP'", "'Noto Sans JP'"]
const SIMPLIFIED = ["'PingFang SC'", "'Microsoft YaHei'", "'Noto Sans CJK SC'", "'Noto Sans SC'"]
const TRADITIONAL = ["'PingFang TC'", "'Microsoft JhengHei'", "'Noto Sans CJK TC'", "'Noto Sans TC'"]

/** Each language shapes the characters that they share in its own way. */
const FULL_WIDTH_FONTS: Readonly<Record<Language, readonly string[]>> = {
  en: [...JAPANESE, ...SIMPLIFIED],
  ja: JAPANESE,
  'zh-Hans': SIMPLIFIED,
  'zh-Hant': TRADITIONAL,
}

export const FULL_WIDTH = /[\u2e80-\ud7a3\uf900-\ufaff\uff01-\uff60\u{20000}-\u{3ffff}]/u

/** The fonts for some text in a file, which has no page to take them from. */
export function fontFamily(text: string, lang: Language = 'en'): string {
  return [...(FULL_WIDTH.test(text) ? FULL_WIDTH_FONTS[lang] : []), ...LATIN, "'DejaVu Sans'", 'sans-serif'].join()
}
