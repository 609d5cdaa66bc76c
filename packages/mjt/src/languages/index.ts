import type { Language } from '../types.ts'
import { chinese, chineseVoice, SIMPLIFIED, TRADITIONAL } from './chinese.ts'
import { ENGLISH, ENGLISH_VOICE } from './english.ts'
import { JAPANESE, JAPANESE_VOICE } from './japanese.ts'
import type { Phrases } from './phrases.ts'
import type { Voice } from './voice.ts'

export const LANGUAGES: Readonly<Record<Language, Phrases>> = {
  en: ENGLISH,
  ja: JAPANESE,
  'zh-Hans': /* @__PURE__ */ chinese(SIMPLIFIED),
  'zh-Hant': /* @__PURE__ */ chinese(TRADITIONAL),
}

export const LANGUAGE_CODES = /* @__PURE__ */ Object.keys(LANGUAGES) as Language[]

/** A table of its own, so that a bundle which only draws can leave the phrases out. */
export const VOICES: Readonly<Record<Language, Voice>> = {
  en: ENGLISH_VOICE,
  ja: JAPANESE_VOICE,
  'zh-Hans': /* @__PURE__ */ chineseVoice(SIMPLIFIED),
  'zh-Hant': /* @__PURE__ */ chineseVoice(TRADITIONAL),
}

/** A page's own way to name its language: `ja-JP` is `ja`, and `zh-TW` is `zh-Hant`. */
export function readLanguageTag(text: string): Language | undefined {
  const [tag] = /^[a-z]{2}(?:-[a-z]{4})?(?:-(?:[a-z]{2}|\d{3}))?(?=-|$)/i.exec(text.replaceAll('_', '-')) ?? []
  if (!tag) return undefined
  const { language, script } = new Intl.Locale(tag).maximize()
  return LANGUAGE_CODES.find((code) => code === language || code === `${language}-${script}`)
}
