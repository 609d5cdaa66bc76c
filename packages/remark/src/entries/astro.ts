import { randomUUID } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import {
  BuildError,
  CONFIG_NAME,
  findConfig,
  readPluginOptions,
  resolveSettings,
  writeFileAtomic,
  type PluginOptions,
} from '@tilemark/mjt/host'
import type { Root } from 'mdast'
import type { Processor } from 'unified'
import type { VFile } from 'vfile'
import { remarkMjt } from '../plugin.ts'

interface SetupHook {
  config: { root: URL; cacheDir: URL }
  updateConfig(config: object): unknown
  addWatchFile(path: string): void
}

interface Integration {
  name: string
  hooks: { 'astro:config:setup'(hook: SetupHook): void; 'astro:build:start'(): void }
}

const textOf = (file: string | false): string => (file && existsSync(file) ? readFileSync(file, 'utf8') : '')

/**
 * The Astro integration. With the bare remark plugin, a content collection only logs a page that fails, publishes it
 * empty and caches that. This fails the build, and renews the cache when the outcome may have changed.
 */
export default function astroMjt(options?: PluginOptions): Integration {
  const { config: named, onDiagnostic, ...settings } = readPluginOptions(options)
  const failures: BuildError[] = []

  function setUp({ config, updateConfig, addWatchFile }: SetupHook): void {
    const inRoot = fileURLToPath(new URL(CONFIG_NAME, config.root))
    const configFile = named ?? findConfig(inRoot) ?? inRoot
    if (configFile) addWatchFile(configFile)
    const lastFailure = fileURLToPath(new URL('mjt-last-failure', config.cacheDir))
    const manifest = join(dirname(createRequire(import.meta.url).resolve('@tilemark/mjt')), '../package.json')

    function plugin(this: Processor): (tree: Root, file: VFile) => void {
      const transform = remarkMjt.call(this, options)
      return (tree, file) => {
        try {
          transform(tree, file)
        } catch (error) {
          if (error instanceof BuildError) failures.push(error)
          writeFileAtomic(lastFailure, randomUUID())
          throw error
        }
      }
    }
    // Astro drops its cache when the JSON of its config changes, and a plugin's options are part of that.
    const known = [settings, ...[configFile, lastFailure, manifest].map(textOf)]
    // A cached page would not write its image files again.
    const cacheKey = resolveSettings({ config: configFile, options: settings }).settings.images ? randomUUID() : known
    updateConfig({ markdown: { remarkPlugins: [[plugin, { cacheKey }]] } })
  }

  // Collections have been rendered by now.
  function failIfAnyFailed(): void {
    if (failures.length === 0) return
    const error = new BuildError(failures.splice(0).flatMap(({ problems }) => problems))
    throw Object.assign(error, { loc: { file: error.file, line: error.line, column: error.column } })
  }

  return { name: '@tilemark/remark', hooks: { 'astro:config:setup': setUp, 'astro:build:start': failIfAnyFailed } }
}
