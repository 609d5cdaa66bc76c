import { resolveSettings } from '@tilemark/host'
import type { GivenSettings } from '../settings.ts'

const HTML_LANG = /<html\s(?:[^<>]*\s)?lang\s*=\s*["']?([\w-]+)/i

/** Adds an HTML page's own language, if we have it. A setting comes first, as many themes say "en" on every page. */
export function withPageLanguage(given: GivenSettings, html: string, file: string): GivenSettings {
  const { lang } = resolveSettings({ frontMatter: { lang: HTML_LANG.exec(html)?.[1] }, config: false }).settings
  if (!lang || resolveSettings({ ...given, file }).settings.lang) return given
  return { ...given, options: { ...given.options, lang } }
}
