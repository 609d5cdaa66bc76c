import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from './pnpm.mjs'

/** The packages that go to npm, each as `{ id, folder, manifest }`. */
export function publicPackages() {
  return readdirSync(join(root, 'packages'))
    .map((id) => ({ id, folder: join(root, 'packages', id) }))
    .filter(({ folder }) => existsSync(join(folder, 'package.json')))
    .map((entry) => ({ ...entry, manifest: JSON.parse(readFileSync(join(entry.folder, 'package.json'), 'utf8')) }))
    .filter(({ manifest }) => !manifest.private)
}
