// The build of a package in hosts/: `node ../../scripts/pack-host.mjs FOLDER [FILE...]`.
// It zips plugin/, these files, the browser script and the licences as dist/PACKAGE.zip, which unpacks to FOLDER.
// `@VERSION@` in a file becomes the packages' version. In PHP, a name of the rule for HTML, such as `@HTML.code@`,
// becomes its list as a pattern: `code|kbd|samp|tt`.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, join, resolve } from 'node:path'
import { root } from './pnpm.mjs'

// The host's own dependencies, since npm installs the root's on every install from Git.
const require = createRequire(resolve('package.json'))
const { zipSync } = require('fflate')

const [folder, ...more] = process.argv.slice(2)
const besides = [
  ...more,
  require.resolve('@tilemark/browser/tilemark.js'),
  join(root, 'LICENSE'),
  join(root, 'packages/mjt/FONT-LICENSE'),
]
const sources = [
  ...readdirSync('plugin', { recursive: true }).map((name) => [name.replaceAll('\\', '/'), join('plugin', name)]),
  ...besides.map((file) => [basename(file), file]),
].filter(([, file]) => statSync(file).isFile())

const { version } = require('@tilemark/browser/package.json')
const htmlNames = require(join(root, 'packages/shared/src/html-names.json'))
function stamped(file) {
  const text = readFileSync(file, 'latin1').replaceAll('@VERSION@', version)
  const filled = file.endsWith('.php') ? text.replace(/@HTML\.(\w+)@/g, (_, list) => htmlNames[list].join('|')) : text
  return Buffer.from(filled, 'latin1')
}
const files = Object.fromEntries(sources.map(([name, file]) => [`${folder}/${name}`, stamped(file)]))
mkdirSync('dist', { recursive: true })
// A fixed date, so that the same files give the same zip.
writeFileSync(`dist/${require('./package.json').name}.zip`, zipSync(files, { mtime: new Date(2026, 0, 1) }))
