import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { findEditor, makeHome } from './editors.js'

const run = promisify(execFile)
const EXTENSION = fileURLToPath(new URL('../../packages/vscode', import.meta.url))

const SETTINGS = {
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'extensions.autoCheckUpdates': false,
  'extensions.autoUpdate': false,
  'extensions.ignoreRecommendations': true,
  'json.schemaDownload.enable': false,
  'chat.disableAIFeatures': true,
  'git.enabled': false,
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'window.autoDetectColorScheme': true,
  'editor.minimap.enabled': false,
  'editor.autoClosingBrackets': 'never',
  'editor.fontSize': 15,
}

function addressOf(server) {
  return new Promise((resolve, reject) => {
    let log = ''
    const read = (chunk) => {
      const [, address] = /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec((log += chunk)) ?? []
      if (address) resolve(address)
    }
    server.stdout.on('data', read)
    server.stderr.on('data', read)
    server.once('error', reject).once('exit', () => reject(new Error(`code-server ended:\n${log}`)))
  })
}

/** Packs the built extension, installs it in a new code-server, and serves a project with these files on loopback. */
export async function startCodeServer(files) {
  const { home, env: homeEnv } = makeHome({
    '.local/share/code-server/User/settings.json': JSON.stringify(SETTINGS),
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`project/${name}`, text])),
  })
  const program = findEditor('code-server')
  // It needs the Node that was installed beside it. With an empty gallery it asks no marketplace about anything.
  const env = { ...homeEnv, PATH: dirname(program) + delimiter + homeEnv.PATH, EXTENSIONS_GALLERY: '{}' }
  const extensions = ['--extensions-dir', join(home, 'extensions')]
  await run('npm', ['run', 'vsix'], { cwd: EXTENSION })
  await run(program, [...extensions, '--install-extension', join(EXTENSION, 'tilemark.vsix')], { env })

  const project = join(home, 'project')
  const quiet = ['--disable-telemetry', '--disable-update-check', '--disable-workspace-trust', '--disable-proxy']
  const flags = ['--bind-addr', '127.0.0.1:0', '--auth', 'none', ...extensions, ...quiet]
  // In a process group of its own, so that its extension host and our language server end with it.
  const server = spawn(program, flags, { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] })
  const exited = once(server, 'exit')
  const kill = () => server.exitCode === null && process.kill(-server.pid, 'SIGKILL')
  process.once('exit', kill)
  const address = await addressOf(server)

  return {
    project,
    urlOf(name) {
      const payload = JSON.stringify([['openFile', `vscode-remote://${new URL(address).host}${join(project, name)}`]])
      return `${address}/?${new URLSearchParams({ folder: project, payload })}`
    },
    async stop() {
      process.off('exit', kill)
      kill()
      await exited
    },
  }
}
