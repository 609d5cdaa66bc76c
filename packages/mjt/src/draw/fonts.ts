import type { Element } from 'hast'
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

/** A tree whose every text names the fonts for its characters, as a file has no page to take them from. */
export function withFonts(node: Element, lang: Language = 'en'): Element {
  const [first] = node.children
  if (first?.type !== 'text') {
    return {
      ...node,
      children: node.children.map((child) => (child.type === 'element' ? withFonts(child, lang) : child)),
    }
  }
  const fonts = [
    ...(FULL_WIDTH.test(first.value) ? FULL_WIDTH_FONTS[lang] : []),
    ...LATIN,
    "'DejaVu Sans'",
    'sans-serif',
  ]
  return { ...node, properties: { ...node.properties, fontFamily: fonts.join() } }
}
