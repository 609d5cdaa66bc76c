import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { expect, onTestFinished } from 'vitest'
import { createProtocolConnection } from 'vscode-languageserver-protocol/node'

/** The built command, as `npm test` leaves it. */
export const MJT = fileURLToPath(new URL('../../cli/bin/mjt.js', import.meta.url))

export const eventually = (read) => expect.poll(read, { timeout: 30_000 })

/** Starts `mjt lsp --stdio` on an empty project, and plays the editor until the test ends. */
export async function startEditor(parameters = {}, script = MJT) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tilemark lsp 麻雀-')))
  const server = spawn(process.execPath, [script, 'lsp', '--stdio'], { stdio: ['pipe', 'pipe', 'inherit'] })
  const exited = once(server, 'exit')
  const connection = createProtocolConnection(server.stdout, server.stdin)
  onTestFinished(async () => {
    connection.dispose()
    server.kill()
    await exited
    rmSync(folder, { recursive: true })
  })

  const published = new Map()
  const events = []
  connection.onNotification('textDocument/publishDiagnostics', (report) => published.set(report.uri, report))
  connection.onNotification('window/showMessage', ({ message }) => events.push(message))
  connection.onRequest('workspace/inlayHint/refresh', () => void events.push('refresh hints'))
  connection.listen()
  const rootUri = pathToFileURL(folder).href
  const initialized = await connection.sendRequest('initialize', {
    processId: null,
    rootUri,
    capabilities: {},
    ...parameters,
  })
  await connection.sendNotification('initialized', {})

  const uriOf = (name) => (name.startsWith('untitled:') ? name : pathToFileURL(join(folder, name)).href)

  function open(name, text, languageId = 'markdown') {
    const uri = uriOf(name)
    let version = 1
    const notify = (method, fields, rest) =>
      connection.sendNotification(`textDocument/${method}`, { textDocument: { uri, ...fields }, ...rest })
    notify('didOpen', { languageId, version, text })
    return {
      uri,
      ask: (method, request) => connection.sendRequest(`textDocument/${method}`, { textDocument: { uri }, ...request }),
      edit: ({ range, newText }) =>
        notify('didChange', { version: ++version }, { contentChanges: [{ range, text: newText }] }),
      close: () => notify('didClose'),
      async diagnostics() {
        await eventually(() => published.get(uri)?.version).toBe(version)
        return published.get(uri).diagnostics
      },
    }
  }

  function write(name, text) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), text)
  }

  const codes = (name) => published.get(uriOf(name))?.diagnostics.map(({ code }) => code)
  return { ...initialized, folder, server, exited, connection, events, open, write, codes }
}
