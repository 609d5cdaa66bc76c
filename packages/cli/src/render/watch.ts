import { dirname, join, resolve, sep } from 'node:path'
import { CONFIG_NAME } from '@tilemark/host'
import { watch } from 'chokidar'
import { isFolder } from '../input/sources.ts'
import { isWithin } from '../output/same-file.ts'

/** An editor's save is often several events. */
const SETTLE_MS = 60

export interface Watched {
  readonly input: string
  readonly config: string | false | undefined
  readonly signal: AbortSignal | undefined
}

/**
 * Calls `build` once, and then after each change, never twice at a time. It gets the absolute paths that changed, or
 * nothing if every page is affected.
 */
export async function watchAndBuild(
  { input, config, signal }: Watched,
  build: (changed?: ReadonlySet<string>) => Promise<void>,
): Promise<void> {
  const root = resolve(input)
  const configs =
    config === false ? [] : config ? [resolve(config)] : configsAbove(isFolder(root) ? root : dirname(root))
  const files = [root, ...configs]
  const wanted = (path: string): boolean =>
    files.some((file) => isWithin(file, path)) ||
    (isWithin(path, root) &&
      !path
        .slice(root.length)
        .split(sep)
        .some((name) => /^\.|^node_modules$/.test(name)))
  // Folders are watched, not files, since a config may be made later and editors save by replacing a file.
  const watcher = watch([...new Set(files.map((file) => dirname(file)))], {
    ignoreInitial: true,
    ignored: (path) => !wanted(resolve(path)),
  })

  const changed = new Set<string>()
  let wake = (): void => {}
  let failure: Error | undefined
  watcher.on('all', (_, path) => (changed.add(resolve(path)), wake()))
  watcher.on('error', (error) => ((failure = error as Error), wake()))
  signal?.addEventListener('abort', () => wake())
  try {
    await new Promise<void>((ready) => watcher.once('ready', ready))
    await build()
    while (!signal?.aborted) {
      if (changed.size === 0) await new Promise<void>((woken) => (wake = woken))
      if (failure) throw failure
      await new Promise((settled) => setTimeout(settled, SETTLE_MS))
      const paths = new Set(changed)
      changed.clear()
      await build(
        [...paths].some((path) => configs.includes(path) || path.endsWith(sep + CONFIG_NAME)) ? undefined : paths,
      )
    }
  } finally {
    await watcher.close()
  }
}

function configsAbove(folder: string): string[] {
  return [join(folder, CONFIG_NAME), ...(dirname(folder) === folder ? [] : configsAbove(dirname(folder)))]
}
