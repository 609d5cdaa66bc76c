import { readSettings, type Diagnostic, type Settings } from '@tilemark/mjt'
import type { Span } from '@tilemark/shared'

/** The settings of one file, and their mistakes with spans into that file. A setting that has one is left out. */
export interface SettingsLayer {
  readonly settings: Settings
  readonly diagnostics: readonly Diagnostic[]
}

/** Finds a key, given as a path such as `['images', 'url']`. */
export type SpanOf = (keys: string[]) => Span

export const NO_SETTINGS: SettingsLayer = { settings: {}, diagnostics: [] }
export const NOWHERE: Span = { start: 0, end: 0 }

export function badSetting(message: string, span: Span): Diagnostic {
  return { severity: 'error', code: 'bad-setting', message, span }
}

export function readLayer(data: unknown, spanOf: SpanOf): SettingsLayer {
  const { settings, problems } = readSettings(data)
  return { settings, diagnostics: problems.map(({ key, message }) => badSetting(message, spanOf(key.split('.')))) }
}
