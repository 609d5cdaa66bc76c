import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { inject } from 'vitest'
import { publicPackages } from '../../scripts/packages.mjs'
import { oncePerRun } from './once-per-run.js'

export const root = fileURLToPath(new URL('../..', import.meta.url))

/** The environment of a user's shell: without the settings that pnpm and vitest hand down to their children. */
export function userEnv() {
  const inherited =
    /^(npm_(?!config_(registry|cache|userconfig)$)|pnpm_|VITEST|NODE_(ENV|PATH)$|(TEST|MODE|DEV|PROD|SSR|BASE_URL)$)/
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)))
  return { ...env, NO_COLOR: '1', ASTRO_TELEMETRY_DISABLED: '1', NO_UPDATE_NOTIFIER: '1' }
}

/** Each public package's tarball, by its name. They must be built. */
export function packTarballs() {
  return oncePerRun('tarballs', async () => {
    const folder = join(inject('runFolder'), 'tarballs')
    const script = `(await import('./scripts/packages.mjs')).packAll(process.argv[1])`
    await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', script, folder], {
      cwd: root,
      env: userEnv(),
    })
    return Object.fromEntries(
      publicPackages().map(({ id, manifest }) => [manifest.name, join(folder, `tilemark-${id}.tgz`)]),
    )
  })
}
