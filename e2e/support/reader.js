// Someone who does what a page of the manual says, with the page's own code blocks.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { attemptWith, copyRepository, newFolder, outputOf } from './checkout.js'
import { stepsOf } from './manual.js'
import { oncePerRun } from './once-per-run.js'
import { installedIn } from './programs.js'
import { packTarballs, userEnv } from './tarballs.js'

/** Each comes with its own npm. */
const NODES = { 'Node 20': 'node-oldest', 'Node LTS': 'node-lts' }

/** How the manual writes the address of the package that the site serves. */
const PACKAGE_ADDRESS = 'https://tilemark.example/tilemark.tgz'

/** Every way to install, under every Node. For `describe.each`. */
export const SETUPS = Object.keys(NODES).flatMap((node) => ['Git', 'tarballs'].map((way) => ({ node, way })))

function envWith(node, programs) {
  const bins = [NODES[node], programs].filter(Boolean).map((name) => join(installedIn(name), 'bin'))
  const env = userEnv()
  const quiet = { npm_config_audit: 'false', npm_config_fund: 'false', npm_config_update_notifier: 'false' }
  return { ...env, ...quiet, npm_config_prefer_offline: 'true', PATH: [...bins, env.PATH].join(delimiter) }
}

const cloneAddress = () => oncePerRun('clone', async () => `git+${pathToFileURL(await copyRepository())}`)

/** npm installs from Git by cloning, building and packing. That takes long, so all readers share one result. */
function packFromGit() {
  return oncePerRun('git-package', async () => {
    const folder = newFolder('git-package')
    const packed = await attemptWith({ cwd: folder, env: envWith('Node 20') }, 'npm', 'pack', await cloneAddress())
    return join(folder, outputOf(packed).trim().split('\n').at(-1))
  })
}

/** The manual's text as it reads for the separate packages, by the table in docs/getting-started.md. */
export const withScopedNames = (text) =>
  text
    .replaceAll("'tilemark/", "'@tilemark/")
    .replaceAll('node_modules/tilemark/dist/tilemark.js', 'node_modules/@tilemark/browser/dist/tilemark.js')
    .replaceAll('node_modules/tilemark/dist/schema.json', 'node_modules/@tilemark/mjt/schema.json')

/** What stands for the manual's address. */
const SOURCES = {
  Git: packFromGit,
  'Git, unshared': cloneAddress,
  tarballs: async () => Object.values(await packTarballs()).join(' '),
}

/** A reader in a project's folder, by default a new and empty one. One who installs nothing of ours needs no `way`. */
export async function newReader({ way, node, folder = newFolder('project'), env: more, programs }) {
  const source = way ? await SOURCES[way]() : PACKAGE_ADDRESS
  const env = { ...envWith(node, programs), ...more }
  const adapt = (text) => (way === 'tarballs' ? withScopedNames(text) : text).replaceAll(PACKAGE_ADDRESS, source)
  const reader = {
    folder,
    read: (name) => readFileSync(join(folder, name), 'utf8'),
    write(name, text) {
      mkdirSync(dirname(join(folder, name)), { recursive: true })
      writeFileSync(join(folder, name), adapt(text))
    },
    /** Runs shell lines, and gives `{ code, stdout, stderr }`. */
    // Bash may take Node's pipes for a remote login, and would then read the machine's start-up files.
    attempt: (lines) => attemptWith({ cwd: folder, env }, 'bash', '--norc', '-euo', 'pipefail', '-c', adapt(lines)),
    /** Runs shell lines that must succeed, and gives all that they printed. */
    async run(lines) {
      const result = await reader.attempt(lines)
      return outputOf(result, lines) + result.stderr
    },
    /** Takes the steps of docs/PAGE that stand under a heading, or before the first. Gives all that they printed. */
    async follow(page, heading) {
      let printed = ''
      for (const { file, code } of stepsOf(page, heading)) {
        if (file) reader.write(file, code)
        else printed += await reader.run(code)
      }
      return printed
    },
  }
  return reader
}
