import { readSettings, type Diagnostic } from '@tilemark/mjt'
import { fold, type Span } from '@tilemark/shared'
import { NO_SETTINGS, readLayer, type SettingsLayer, type SpanOf } from './layer.ts'

/** Hugo and Zola keep a page's own keys under these. */
const SECTIONS = ['params', 'extra']

export function unreadSettings(message: string, span: Span): Diagnostic {
  return { severity: 'warning', code: 'unread-setting', message, span }
}

const entriesOf = (data: unknown): [string, unknown][] => (typeof data === 'object' && data ? Object.entries(data) : [])
const holdsSetting = (data: unknown): boolean => Object.keys(readSettings(data).settings).length > 0

/** Each `mjt` key, in any letter case, with its path. */
export function ourEntries(data: unknown): [path: string[], value: unknown][] {
  return entriesOf(data).flatMap(([key, value]): [string[], unknown][] => {
    if (fold(key) === 'mjt') return [[[key], value]]
    const inner = SECTIONS.includes(fold(key)) ? entriesOf(value) : []
    return inner.filter(([name]) => fold(name) === 'mjt').map(([name, ours]) => [[key, name], ours])
  })
}

/** Whether a key outside `mjt` was meant for us. `isBare` says that `mjt` is there with nothing under it. */
function isMisplaced(key: string, value: unknown, isBare: boolean): boolean {
  const name = fold(key)
  if (/^(?:mtj|jmt|mj|tilemark|mjt.?(?:settings|options|config))$/.test(name)) return holdsSetting(value)
  if (/^mjt./.test(name)) return holdsSetting({ [name.replace(/^mjt[^a-z]?/, '')]: value })
  if (name === 'rules' || name === 'ruleset') return holdsSetting({ rules: value })
  return isBare && name !== 'lang' && holdsSetting({ [key]: value })
}

/** A page's settings, from front matter that has been parsed. */
export function readPageData(data: unknown, spanOf: SpanOf): SettingsLayer {
  const ours = ourEntries(data)
  const layers = ours.map(([path, value]) =>
    value === undefined || value === null ? NO_SETTINGS : readLayer(value, (keys) => spanOf([...path, ...keys])),
  )
  const isBare = ours.some(([, value]) => value === null)
  const warnings = entriesOf(data)
    .filter(([key, value]) => isMisplaced(key, value, isBare))
    .map(([key]) => {
      const message = `"${key}" is not read here, so it judges no hand. Put settings under "mjt", as in mjt: { rules: ema-2025 }.`
      return unreadSettings(message, spanOf([key]))
    })
  // `lang` describes the whole page, so a language that we don't have is no mistake.
  const language = readSettings({ lang: entriesOf(data).find(([key]) => fold(key) === 'lang')?.[1] })
  return {
    settings: layers.reduce((all, { settings }) => ({ ...all, ...settings }), language.settings),
    diagnostics: [...layers.flatMap(({ diagnostics }) => diagnostics), ...warnings],
  }
}
