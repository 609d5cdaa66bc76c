import type { Element } from 'hast'
import type { Language } from '../types.ts'

/** All but the last two have much the same widths. */
const LATIN = ['Helvetica', 'Arial', "'Liberation Sans'", "'Nimbus Sans'", 'Roboto', "'DejaVu Sans'", 'sans-serif']
const JAPANESE = ["'Hiragino Sans'", "'Yu Gothic'", 'Meiryo', "'Noto Sans CJK JP'", "'Noto Sans JP'"]
const SIMPLIFIED = ["'PingFang SC'", "'Microsoft YaHei'", "'Noto Sans CJK SC'", "'Noto Sans SC'"]
const TRADITIONAL = ["'PingFang TC'", "'Microsoft JhengHei'", "'Noto Sans CJK TC'", "'Noto Sans TC'"]

/** Japanese and Chinese share many characters, but each language's fonts shape them differently. */
const FULL_WIDTH_FONTS: Readonly<Record<Language, readonly string[]>> = {
  en: /* @__PURE__ */ JAPANESE.concat(SIMPLIFIED),
  ja: JAPANESE,
  'zh-Hans': SIMPLIFIED,
  'zh-Hant': TRADITIONAL,
}

export const FULL_WIDTH = /[\u2e80-\ud7a3\uf900-\ufaff\uff01-\uff60\u{20000}-\u{3ffff}]/u

/** A copy of a tree in which each text names its fonts, since a file has no page to take them from. */
export function withFonts(node: Element, lang: Language = 'en'): Element {
  const [first] = node.children
  if (first?.type === 'text') {
    const fontFamily = [...(FULL_WIDTH.test(first.value) ? FULL_WIDTH_FONTS[lang] : []), ...LATIN].join()
    return { ...node, properties: { ...node.properties, fontFamily } }
  }
  const children = node.children.map((child) => (child.type === 'element' ? withFonts(child, lang) : child))
  return { ...node, children }
}
