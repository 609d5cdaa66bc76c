import { randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { CONFIG_NAME, findConfig, readPluginOptions, resolveSettings, type PluginOptions } from '@tilemark/host'
import { BuildError } from '@tilemark/mjt/host'
import type { Root } from 'mdast'
import type { Processor } from 'unified'
import type { VFile } from 'vfile'
import manifest from '../../package.json' with { type: 'json' }
import {
  addRemarkPlugin,
  requirePlugin,
  skippedMdxGuard,
  type AstroConfig,
  type AstroSetup,
} from '../astro-markdown.ts'
import { remarkMjt } from '../plugin.ts'

interface SetupHook extends AstroSetup {
  addWatchFile(path: string): void
}

interface Integration {
  name: string
  hooks: {
    'astro:config:setup'(hook: SetupHook): void
    'astro:config:done'(hook: { config: AstroConfig }): void
    'astro:build:start'(): void
  }
}

const textOf = (file: string | false): string => (file && existsSync(file) ? readFileSync(file, 'utf8') : '')

/** From Git every commit has one version, but this file then imports the rest by names that hash their content. */
const ownVersion = (): string => manifest.version + textOf(fileURLToPath(import.meta.url))

/**
 * The Astro integration. With the bare remark plugin, a content collection only logs a page that fails, publishes it
 * empty and caches that. This fails the build, and renews the cache when the outcome may have changed.
 */
export default function astroMjt(options?: PluginOptions): Integration {
  const { config: named, onDiagnostic, ...settings } = readPluginOptions(options)
  const failures: BuildError[] = []
  let entry: unknown

  function setUp(astro: SetupHook): void {
    const inRoot = fileURLToPath(new URL(CONFIG_NAME, astro.config.root))
    const configFile = named ?? findConfig(inRoot) ?? inRoot
    if (configFile) astro.addWatchFile(configFile)
    const lastFailure = fileURLToPath(new URL('mjt-last-failure', astro.config.cacheDir))
    const checked = new Set<string>()

    function plugin(this: Processor): (tree: Root, file: VFile) => void {
      const transform = remarkMjt.call(this, options)
      return (tree, file) => {
        checked.add(file.path)
        try {
          transform(tree, file)
        } catch (error) {
          if (error instanceof BuildError) failures.push(error)
          mkdirSync(astro.config.cacheDir, { recursive: true })
          writeFileSync(lastFailure, randomUUID())
          throw error
        }
      }
    }
    // Astro drops its cache when the JSON of its config changes, and a plugin's options are part of that.
    const known = [settings, textOf(configFile), textOf(lastFailure), ownVersion()]
    // A cached page would not write its image files again.
    const cacheKey = resolveSettings({ config: configFile, options: settings }).settings.images ? randomUUID() : known
    entry = [plugin, { cacheKey }]
    addRemarkPlugin(astro, entry)
    astro.updateConfig({ vite: { plugins: [skippedMdxGuard(checked)] } })
  }

  // Collections have been rendered by now.
  function failIfAnyFailed(): void {
    if (failures.length === 0) return
    const error = new BuildError(failures.splice(0).flatMap(({ problems }) => problems))
    throw Object.assign(error, { loc: { file: error.file, line: error.line, column: error.column } })
  }

  return {
    name: '@tilemark/remark',
    hooks: {
      'astro:config:setup': setUp,
      'astro:config:done': ({ config }) => requirePlugin(config, entry),
      'astro:build:start': failIfAnyFailed,
    },
  }
}
