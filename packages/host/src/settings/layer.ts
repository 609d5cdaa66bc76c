import { readSettings, type Settings } from '@tilemark/mjt'
import type { Span } from '@tilemark/shared'
import type { LineIndex } from '../positions/line-index.ts'
import { toProblem, type Problem } from '../problem.ts'

/** The settings of one source, or of all together. A setting that has a problem is left out. */
export interface SettingsLayer {
  readonly settings: Settings
  readonly problems: readonly Problem[]
}

export const NO_SETTINGS: SettingsLayer = { settings: {}, problems: [] }

export interface SettingsFile {
  readonly file: string | undefined
  readonly lines: LineIndex
}

export function settingsProblem(message: string, span: Span, { file, lines }: SettingsFile): Problem {
  return toProblem({ severity: 'error', code: 'bad-setting', message, span }, lines, file)
}

/** Validates settings. `spanOf` finds a key, given as a path such as `['images', 'url']`. */
export function readLayer(data: unknown, source: SettingsFile, spanOf: (keys: string[]) => Span): SettingsLayer {
  const { settings, problems } = readSettings(data)
  return {
    settings,
    problems: problems.map(({ key, message }) => settingsProblem(message, spanOf(key.split('.')), source)),
  }
}
