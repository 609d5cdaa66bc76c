// The arguments that the protocol's specification names, passed as its own client library passes them.
import { fork, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import {
  createProtocolConnection,
  generateRandomPipeName,
  IPCMessageReader,
  IPCMessageWriter,
} from 'vscode-languageserver-protocol/node'
import { MJT } from './editor.js'

function start(args) {
  const server = fork(MJT, ['lsp', ...args], { silent: true, execArgv: [] })
  onTestFinished(() => server.kill())
  return server
}

async function expectAnswer(input, output) {
  const connection = createProtocolConnection(input, output)
  connection.listen()
  const answer = await connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {} })
  connection.dispose()
  expect(answer.serverInfo.name).toBe('mjt')
}

test.each([[['--stdio']], [[]]])('with --clientProcessId and %j, it serves until that process ends', async (args) => {
  const editor = spawn(process.execPath, ['-e', 'process.stdin.resume()'])
  const server = start([...args, `--clientProcessId=${editor.pid}`])
  await expectAnswer(server.stdout, server.stdin)
  editor.stdin.end()
  expect(await once(server, 'exit')).toEqual([1, null])
})

test('--node-ipc serves until the channel closes', async () => {
  const server = start(['--node-ipc', `--clientProcessId=${process.pid}`])
  await expectAnswer(new IPCMessageReader(server), new IPCMessageWriter(server))
  server.disconnect()
  expect(await once(server, 'exit')).toEqual([1, null])
})

test.each(['pipe', 'socket', 'port'])('--%s connects to the editor, and serves until it hangs up', async (flag) => {
  const editor = createServer().listen(flag === 'pipe' ? generateRandomPipeName() : { host: '127.0.0.1', port: 0 })
  onTestFinished(() => editor.close())
  await once(editor, 'listening')
  const server = start([`--${flag}=${editor.address().port ?? editor.address()}`])
  const [socket] = await once(editor, 'connection')
  await expectAnswer(socket, socket)
  socket.end()
  expect(await once(server, 'exit')).toEqual([1, null])
})

const CLIENT = `--clientProcessId=${process.pid}`

test.each([
  [[], 'mjt lsp --stdio'],
  [['--stdoi', CLIENT], '--stdio'],
  [['--stdio', '--pipe=a', CLIENT], 'only one of --stdio and --pipe'],
  [['--node-ipc', CLIENT], 'Use --stdio'],
  [['--socket=70000', CLIENT], 'from 1 to 65535'],
  [[`--pipe=${generateRandomPipeName()}`, CLIENT], "Can't connect"],
  [['--clientProcessId=me'], 'needs a number'],
])('a wrong call says why, and ends: %#', (args, advice) => {
  const { status, stderr } = spawnSync(process.execPath, [MJT, 'lsp', ...args], { encoding: 'utf8', timeout: 30_000 })
  expect([status, stderr]).toEqual([2, expect.stringContaining(advice)])
})
