// npm can't follow `workspace:` ranges in a git install. So the root is a package too, bundled from the others' source.
//   prepare  bundles it into dist/, except on pnpm's install of the workspace
//   sync     copies the others' exports and dependencies into the root package.json
//   check    fails if sync would change anything
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { publicPackages } from './packages.mjs'
import { root } from './pnpm.mjs'

const EXPORTED = ['core', 'mjt', 'check', 'remark', 'markdown-it']
const MANIFEST = join(root, 'package.json')

/** `{ 'mjt/host': 'packages/mjt/src/entries/host.ts' }`, for each export that is code. */
function entries() {
  const all = publicPackages()
    .filter(({ id }) => EXPORTED.includes(id))
    .flatMap(({ id, manifest }) =>
      Object.keys(manifest.exports).map((path) => [
        id + path.slice(1),
        `packages/${id}/src/${path === '.' ? 'index' : `entries/${path.slice(2)}`}.ts`,
      ]),
    )
  return Object.fromEntries(all.filter(([, source]) => existsSync(join(root, source))))
}

function bundledManifests() {
  const byName = new Map(publicPackages().map(({ manifest }) => [manifest.name, manifest]))
  const bundled = new Set(['cli', ...EXPORTED].map((id) => byName.get(`@tilemark/${id}`)))
  for (const { dependencies = {} } of bundled) {
    for (const name of Object.keys(dependencies)) if (byName.has(name)) bundled.add(byName.get(name))
  }
  return [...bundled]
}

function syncedManifest() {
  const manifests = bundledManifests()
  const outside = (field, keep = () => true) =>
    Object.fromEntries(
      manifests
        .flatMap((manifest) => Object.entries(manifest[field] ?? {}))
        .filter(([name]) => !name.startsWith('@tilemark/') && keep(name))
        .sort(([a], [b]) => (a < b ? -1 : 1)),
    )
  const dependencies = outside('dependencies')
  const target = (name) => ({ types: `./dist/${name}.d.ts`, default: `./dist/${name}.js` })
  const manifest = {
    ...JSON.parse(readFileSync(MANIFEST, 'utf8')),
    exports: Object.fromEntries(Object.keys(entries()).map((name) => [`./${name}`, target(name)])),
    dependencies,
    peerDependencies: outside('peerDependencies', (name) => !dependencies[name]),
    peerDependenciesMeta: outside('peerDependenciesMeta', (name) => !dependencies[name]),
  }
  return `${JSON.stringify(manifest, null, 2)}\n`
}

const COMMANDS = {
  async prepare() {
    if (basename(process.env.npm_execpath ?? '').includes('pnpm')) return
    const { build } = await import('tsdown')
    await build({
      config: false,
      cwd: root,
      entry: { ...entries(), bin: 'packages/cli/src/bin.ts' },
      platform: 'node',
      fixedExtension: false,
      dts: true,
      copy: ['packages/mjt/FONT-LICENSE', 'packages/mjt/schema.json'],
      logLevel: 'warn',
    })
  },
  sync() {
    writeFileSync(MANIFEST, syncedManifest())
  },
  check() {
    if (readFileSync(MANIFEST, 'utf8') === syncedManifest()) return
    console.error(
      'The root package.json is behind the packages. Run: node scripts/root-package.mjs sync && pnpm install',
    )
    process.exitCode = 1
  },
}

await COMMANDS[process.argv[2]]()
