import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('..', import.meta.url))

const { packageManager } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'))
const QUIET = { TURBO_TELEMETRY_DISABLED: '1', TURBO_NO_UPDATE_NOTIFIER: '1', npm_config_update_notifier: 'false' }

/** Runs the pinned pnpm through npx, so that Node is all a machine needs. Exits if it fails. */
export function pnpm(...args) {
  const windows = process.platform === 'win32'
  const words = ['--yes', packageManager, ...args].map((word) => (windows ? `"${word}"` : word))
  const { status, error } = spawnSync('npx', words, {
    cwd: root,
    stdio: 'inherit',
    shell: windows,
    env: { ...process.env, ...QUIET },
  })
  if (error) console.error(`Could not run npx, which comes with Node: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}

/** Installs and builds the workspace packages that match these pnpm filters, and those they need. */
export function setUp(...filters) {
  const selection = filters.map((filter) => `--filter={${filter}}...`)
  pnpm('install', '--frozen-lockfile', '--config.confirm-modules-purge=false', '--filter=tilemark', ...selection)
  pnpm('exec', 'turbo', 'run', 'build', '--output-logs=errors-only', ...selection)
}
