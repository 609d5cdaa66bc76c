// Packs each public package as it would be published, and holds the tarball to publint and attw. Build first.
import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { packAll, publicPackages } from './packages.mjs'
import { root } from './pnpm.mjs'

const folder = mkdtempSync(join(tmpdir(), 'tilemark-packs-'))
process.on('exit', () => rmSync(folder, { recursive: true, force: true }))

/** The two tools belong to the e2e package, since npm installs the root's on every install from Git. */
function tool(name, ...args) {
  const program = join(root, 'e2e', 'node_modules', '.bin', name)
  const { status, error, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8' })
  if (status !== 0) {
    console.error(error?.message ?? stdout + stderr)
    process.exitCode = 1
  }
  return `${name} ${status === 0 ? 'passes' : 'FAILS'}`
}

packAll(folder)

for (const { id, manifest } of publicPackages()) {
  const tarball = join(folder, `tilemark-${id}.tgz`)
  // An export that is a bare path, such as a schema or a script for a <script> tag, is no module and has no types.
  const modules = Object.keys(manifest.exports).filter((path) => typeof manifest.exports[path] === 'object')
  const publint = tool('publint', 'run', '--strict', tarball)
  const attw = tool('attw', tarball, '--profile', 'esm-only', '--entrypoints', ...modules)
  console.log(`${manifest.name}: ${publint}, ${attw}`)
}
