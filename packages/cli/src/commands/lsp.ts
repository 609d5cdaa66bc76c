import { once } from 'node:events'
import { connect } from 'node:net'
import type { Channel } from '@tilemark/language-server'
import { EXIT, flagValue, UsageError, type Call, type Command } from '../command.ts'

/** The flags that the protocol's specification names for the way to the editor. */
const CHANNELS = ['stdio', 'node-ipc', 'pipe', 'socket', 'port']
const LAST_PORT = 65_535

export const command: Command = {
  usage: '--stdio',
  description: `Runs the language server. An editor starts it, and gets diagnostics, hovers, hints, completion and quick
    fixes for the tags in Markdown, MDX, wiki text and HTML.`,
  flags: {
    stdio: { summary: 'Talk to the editor over standard input and output' },
    'node-ipc': { summary: "Talk over Node's channel to the parent process" },
    pipe: { summary: "Connect to the editor's named pipe or socket file", value: 'NAME' },
    socket: { summary: "Connect to the editor's port on this machine", value: 'PORT' },
    port: { summary: 'The same as --socket', value: 'PORT' },
    // The protocol's library reads this one from the command line by itself.
    clientProcessId: { summary: "End when the editor's process does", value: 'ID' },
  },
  examples: ['mjt lsp --stdio'],
  run,
}

async function run(call: Call): Promise<number> {
  const { flags, operands } = call
  const given = CHANNELS.filter((name) => flags.has(name))
  if (operands.length > 0 || flags.size === 0) {
    throw new UsageError('An editor starts this command, as "mjt lsp --stdio". To check files, use "mjt check".')
  }
  if (given.length > 1) throw new UsageError(`Give only one of --${given.join(' and --')}.`)
  if (!/^\d+$/.test(flagValue(call, 'clientProcessId') ?? '0')) {
    throw new UsageError("--clientProcessId needs a number: the id of the editor's process.")
  }
  const channel = await openChannel(call)
  // Loading the server starts to watch the editor's process, which would keep a refused call from ending.
  const { startServer } = await import('@tilemark/language-server')
  startServer(channel)
  return EXIT.ok
}

async function openChannel(call: Call): Promise<Channel> {
  if (call.flags.has('node-ipc')) {
    if (!process.send) throw new UsageError('--node-ipc needs an editor that forks this command. Use --stdio.')
    return 'node-ipc'
  }
  const port = flagValue(call, 'socket') ?? flagValue(call, 'port')
  const pipe = flagValue(call, 'pipe')
  if (port === undefined && pipe === undefined) return 'stdio'
  if (port !== undefined && (!/^[1-9]\d*$/.test(port) || Number(port) > LAST_PORT)) {
    throw new UsageError(`A port is a number from 1 to ${LAST_PORT}, not "${port}".`)
  }
  const socket = pipe === undefined ? connect(Number(port), '127.0.0.1') : connect({ path: pipe })
  await once(socket, 'connect')
  return socket
}
