import type { Settings } from '@tilemark/mjt'
import { readConfig } from './config.ts'
import { findConfig } from './find-config.ts'
import { findFrontMatter } from './front-matter.ts'
import { LineIndex } from '../positions/line-index.ts'
import { nodeModules } from '../files/node.ts'
import { NO_SETTINGS, settingsProblem, type SettingsLayer } from './layer.ts'
import { readPageSettings } from './page.ts'

export interface SettingsSources {
  /** The page's path. */
  readonly file?: string | undefined
  /** The page's whole text, for its front matter. */
  readonly source?: string | undefined
  /** The front matter as its host parsed it, for when `source` has none. */
  readonly frontMatter?: unknown
  /** A plugin's options or a command's flags, already validated. */
  readonly options?: Settings | undefined
  /** The config file's path, or `false` for none. By default, the nearest one. */
  readonly config?: string | false | undefined
}

/** A page's settings. Each of these overrides the last, key by key: the config file, options, front matter. */
export function resolveSettings({ file, source = '', frontMatter, options, config }: SettingsSources): SettingsLayer {
  const configFile = config ?? findConfig(file)
  const site = configFile ? readConfig(configFile) : NO_SETTINGS
  const given = Object.fromEntries(Object.entries(options ?? {}).filter(([, value]) => value !== undefined))
  const written = readPageSettings(source, frontMatter, file)
  const page = placeImages(written, source, file, configFile)
  return { settings: { ...site.settings, ...given, ...page.settings }, problems: [...site.problems, ...page.problems] }
}

/** A page's image folder is from its own folder. A page may come from anyone, so it can't write outside its project. */
function placeImages(
  page: SettingsLayer,
  source: string,
  file: string | undefined,
  configFile: string | false | undefined,
): SettingsLayer {
  const { images, ...others } = page.settings
  const path = nodeModules()?.path
  if (!images || !path) return page
  const folder = path.resolve(path.dirname(file ?? '.'))
  const project = configFile ? path.resolve(path.dirname(configFile)) : folder
  const directory = path.resolve(folder, images.directory)
  const way = path.relative(project, directory)
  if (way.split(path.sep)[0] !== '..' && !path.isAbsolute(way)) {
    return { settings: { ...others, images: { ...images, directory } }, problems: page.problems }
  }
  const message = `Front matter can put images only under ${project}. Set "images" in mjt.config.json instead.`
  const start = Math.max(source.slice(0, findFrontMatter(source)?.end ?? 0).search(/\bdirectory["']?\s*[:=]/), 0)
  const problem = settingsProblem(message, { start, end: start }, { file, lines: new LineIndex(source) })
  return { settings: others, problems: [...page.problems, problem] }
}
