import { execFile } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { inject } from 'vitest'

export const root = fileURLToPath(new URL('../..', import.meta.url))

const run = promisify(execFile)
const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'))

/** The environment of a user's shell: without the settings that pnpm and vitest hand down to their children. */
export function userEnv() {
  const inherited =
    /^(npm_(?!config_(registry|cache|userconfig)$)|pnpm_|VITEST|NODE_(ENV|PATH)$|(TEST|MODE|DEV|PROD|SSR|BASE_URL)$)/
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)))
  return { ...env, NO_COLOR: '1', ASTRO_TELEMETRY_DISABLED: '1', NO_UPDATE_NOTIFIER: '1' }
}

/** Each public package by name, as `{ tarball, dependencies }`. They must be built, and are packed once a run. */
export async function packTarballs() {
  const folder = join(inject('runFolder'), 'tarballs')
  const index = join(folder, 'index.json')
  if (existsSync(index)) return readJson(index)

  const manifests = readdirSync(join(root, 'packages'))
    .map((name) => join(root, 'packages', name, 'package.json'))
    .filter((file) => existsSync(file))
    .map((file) => readJson(file))
    .filter((manifest) => !manifest.private)
  const filters = manifests.map(({ name }) => `--filter=${name}`)
  const pnpm = ['--yes', readJson(root, 'package.json').packageManager]
  await run('npx', [...pnpm, ...filters, 'pack', '--pack-destination', folder], { cwd: root, env: userEnv() })

  const packed = {}
  for (const { name, version, dependencies = {} } of manifests) {
    const tarball = join(folder, `${name.replace('@', '').replace('/', '-')}-${version}.tgz`)
    packed[name] = { tarball, dependencies: Object.keys(dependencies) }
  }
  writeFileSync(index, JSON.stringify(packed))
  return packed
}

/** Runs `npm install` in a project, taking the named packages, and those of ours that they need, from tarballs. */
export async function installTarballs(project, names) {
  const packed = await packTarballs()
  const needed = new Set(names)
  for (const name of needed) for (const other of packed[name].dependencies) if (other in packed) needed.add(other)

  const file = join(project, 'package.json')
  const manifest = existsSync(file) ? readJson(file) : { private: true, type: 'module' }
  for (const name of needed) (manifest.dependencies ??= {})[name] = `file:${packed[name].tarball}`
  writeFileSync(file, JSON.stringify(manifest, null, 2))
  await run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline'], { cwd: project, env: userEnv() })
}
