// npm can't follow `workspace:` ranges in a git install. So the root is a package too, bundled from the others' source.
//   prepare  bundles it into dist/, except on pnpm's install of the workspace
//   pack     bundles it in the given empty folder, and packs it there as tilemark.tgz, which the site serves
//   sync     copies the others' commands, exports and dependencies into the root package.json
//   check    fails if sync would change anything
import { execSync } from 'node:child_process'
import { copyFileSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { publicPackages } from './packages.mjs'
import { root } from './pnpm.mjs'

const MANIFEST = join(root, 'package.json')
const cli = publicPackages().find(({ id }) => id === 'cli')

/** The exports that are no modules, and where the bundle has them. */
const FILES = {
  './browser/tilemark.js': './dist/tilemark.js',
  './mjt/schema.json': './dist/schema.json',
  './package.json': './package.json',
}

/** `{ 'mjt/host': 'packages/mjt/src/entries/host.ts' }`, for each export that is code. */
function entries(packages = publicPackages()) {
  const all = packages.flatMap(({ id, manifest }) =>
    Object.keys(manifest.exports)
      .filter((path) => typeof manifest.exports[path] === 'object')
      .map((path) => [
        id + path.slice(1),
        `packages/${id}/src/${path === '.' ? 'index' : `entries/${path.slice(2)}`}.ts`,
      ]),
  )
  return Object.fromEntries(all)
}

/** `[['mjt', 'bin']]`: each command, and the module that its file in the CLI's bin/ imports from dist/. */
function commands() {
  return Object.entries(cli.manifest.bin).map(([command, file]) => {
    const [, name] = /'\.\.\/dist\/(.+)\.js'/.exec(readFileSync(join(cli.folder, file), 'utf8'))
    return [command, name]
  })
}

const sorted = (object) => Object.fromEntries(Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1)))

function syncedManifest() {
  const manifests = publicPackages().map(({ manifest }) => manifest)
  const outside = (field, keep = () => true, from = manifests) =>
    sorted(
      Object.fromEntries(
        from
          .flatMap((manifest) => Object.entries(manifest[field] ?? {}))
          .filter(([name]) => !name.startsWith('@tilemark/') && keep(name)),
      ),
    )
  const current = JSON.parse(readFileSync(MANIFEST, 'utf8'))
  const dependencies = outside('dependencies')
  // The command is bundled with its libraries, so only the build needs them.
  const isMissing = (name) => !dependencies[name] && !cli.manifest.peerDependencies[name]
  const bundledByCli = outside('devDependencies', isMissing, [cli.manifest])
  const target = (name) => ({ types: `./dist/${name}.d.ts`, default: `./dist/${name}.js` })
  const manifest = {
    ...current,
    bin: Object.fromEntries(commands().map(([command, name]) => [command, `dist/${name}.js`])),
    exports: { ...Object.fromEntries(Object.keys(entries()).map((name) => [`./${name}`, target(name)])), ...FILES },
    dependencies,
    devDependencies: sorted({ ...current.devDependencies, ...bundledByCli }),
    peerDependencies: outside('peerDependencies', (name) => !dependencies[name]),
    peerDependenciesMeta: outside('peerDependenciesMeta', (name) => !dependencies[name]),
  }
  return `${JSON.stringify(manifest, null, 2)}\n`
}

async function bundle(outDir) {
  const { build } = await import('tsdown')
  const { core, ...others } = entries(publicPackages().filter((one) => one.id !== 'cli'))
  await build({
    config: false,
    cwd: root,
    entry: others,
    outDir,
    platform: 'node',
    // The core is built apart, below. The rest reaches it through this package's own exports.
    deps: { neverBundle: ['@tilemark/core'] },
    outputOptions: { paths: { '@tilemark/core': 'tilemark/core' } },
    fixedExtension: false,
    dts: true,
    copy: ['packages/mjt/FONT-LICENSE', 'packages/mjt/schema.json'],
    logLevel: 'warn',
  })
  const { default: coreBuild } = await import('../packages/core/tsdown.config.js')
  await build({ ...coreBuild, config: false, cwd: root, entry: { core }, outDir, clean: false, logLevel: 'warn' })
  const { default: cliBuild } = await import('../packages/cli/tsdown.config.js')
  const { index, ...bins } = cliBuild.entry
  await build({
    ...cliBuild,
    config: false,
    cwd: cli.folder,
    entry: { cli: index, ...bins },
    outDir,
    clean: false,
    logLevel: 'warn',
  })
  const { default: browserBuilds } = await import('../packages/browser/tsdown.config.js')
  await build({
    ...browserBuilds.find(({ format }) => format === 'iife'),
    config: false,
    cwd: join(root, 'packages/browser'),
    tsconfig: join(root, 'tsconfig.json'),
    outDir,
    clean: false,
    logLevel: 'warn',
  })
}

const COMMANDS = {
  async prepare() {
    if (basename(process.env.npm_execpath ?? '').includes('pnpm')) return
    await bundle(join(root, 'dist'))
  },
  async pack(folder) {
    await bundle(join(folder, 'dist'))
    for (const name of ['README.md', 'LICENSE']) copyFileSync(join(root, name), join(folder, name))
    // npm would warn of the `prepare` script, which a packed package doesn't need.
    const manifest = { ...JSON.parse(readFileSync(MANIFEST, 'utf8')), scripts: undefined, devDependencies: undefined }
    writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest, null, 2))
    execSync('npm pack --silent', { cwd: folder })
    renameSync(join(folder, `${manifest.name}-${manifest.version}.tgz`), join(folder, 'tilemark.tgz'))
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

await COMMANDS[process.argv[2]](process.argv[3])
