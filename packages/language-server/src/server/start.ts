import { fileURLToPath } from 'node:url'
import {
  createConnection,
  IPCMessageReader,
  IPCMessageWriter,
  TextDocumentSyncKind,
  type Connection,
  type ServerCapabilities,
} from 'vscode-languageserver/node'
import manifest from '../../package.json' with { type: 'json' }
import { describeClient } from './client.ts'
import { answerRequests } from './requests.ts'
import { Workspace } from './workspace.ts'

const CAPABILITIES: ServerCapabilities = {
  // The one encoding that every client must support, and the one that our offsets are in.
  positionEncoding: 'utf-16',
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  hoverProvider: true,
  inlayHintProvider: true,
  definitionProvider: true,
  completionProvider: { triggerCharacters: ['|', ';', '=', ':', ',', '@'] },
  codeActionProvider: { codeActionKinds: ['quickfix'] },
}

/** The way to the editor: this process's standard input and output, its channel to its parent, or a socket. */
export type Channel = 'stdio' | 'node-ipc' | NodeJS.ReadWriteStream

function connectTo(channel: Channel): Connection {
  if (channel === 'stdio') return createConnection(process.stdin, process.stdout)
  if (channel !== 'node-ipc') return createConnection(channel, channel)
  // The library does this when a stream ends, but not for this channel.
  process.once('disconnect', () => process.exit(1))
  return createConnection(new IPCMessageReader(process), new IPCMessageWriter(process))
}

/** Serves one editor, and ends the process when the editor leaves. */
export function startServer(channel: Channel = 'stdio'): void {
  const connection = connectTo(channel)
  connection.onInitialize((parameters) => {
    const client = describeClient(parameters)
    const root = parameters.workspaceFolders?.[0]?.uri ?? parameters.rootUri
    const workspace = new Workspace(connection, client, root?.startsWith('file:') ? fileURLToPath(root) : undefined)
    answerRequests(connection, workspace, client)
    return { capabilities: CAPABILITIES, serverInfo: { name: 'mjt', version: manifest.version } }
  })
  connection.listen()
}
