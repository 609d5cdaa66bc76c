import type { Settings } from '@tilemark/mjt'
import { readConfig } from './config.ts'
import { findConfig } from './find-config.ts'
import { findFrontMatter } from './front-matter.ts'
import { LineIndex } from '../positions/line-index.ts'
import { nodeModules } from '../files/node.ts'
import { badSetting, NO_SETTINGS, type SettingsLayer } from './layer.ts'
import { toProblem } from '../problem.ts'
import type { Problem } from '@tilemark/shared'
import { readPageSettings } from './page.ts'

interface SettingsSources {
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

interface Resolved {
  readonly settings: Settings
  readonly problems: readonly Problem[]
}

/** A page's settings. Each of these overrides the last, key by key: the config file, options, front matter. */
export function resolveSettings({ file, source = '', frontMatter, options, config }: SettingsSources): Resolved {
  const configFile = config ?? findConfig(file)
  const site = configFile ? readConfig(configFile) : { ...NO_SETTINGS, text: '' }
  const given = Object.fromEntries(Object.entries(options ?? {}).filter(([, value]) => value !== undefined))
  const page = placeImages(readPageSettings(source, frontMatter), source, file, configFile)
  const [siteLines, pageLines] = [new LineIndex(site.text), new LineIndex(source)]
  const problems = [
    ...site.diagnostics.map((one) => toProblem(one, siteLines, configFile || undefined)),
    ...page.diagnostics.map((one) => toProblem(one, pageLines, file)),
  ]
  return { settings: { ...site.settings, ...given, ...page.settings }, problems }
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
    return { ...page, settings: { ...others, images: { ...images, directory } } }
  }
  const message = `Front matter can put images only under ${project}. Set "images" in mjt.config.json instead.`
  const start = Math.max(source.slice(0, findFrontMatter(source)?.end ?? 0).search(/\bdirectory["']?\s*[:=]/), 0)
  return { settings: others, diagnostics: [...page.diagnostics, badSetting(message, { start, end: start })] }
}
