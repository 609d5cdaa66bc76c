import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pnpm, root } from './pnpm.mjs'

/** The packages that go to npm, each as `{ id, folder, manifest }`. */
export function publicPackages() {
  return readdirSync(join(root, 'packages'))
    .map((id) => ({ id, folder: join(root, 'packages', id) }))
    .filter(({ folder }) => existsSync(join(folder, 'package.json')))
    .map((entry) => ({ ...entry, manifest: JSON.parse(readFileSync(join(entry.folder, 'package.json'), 'utf8')) }))
    .filter(({ manifest }) => !manifest.private)
}

/** Packs the built packages as they would be published, each as FOLDER/tilemark-ID.tgz. */
export function packAll(folder) {
  pnpm(...publicPackages().map(({ manifest }) => `--filter=${manifest.name}`), 'pack', '--out', join(folder, '%s.tgz'))
}
