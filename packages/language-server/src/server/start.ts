import { fileURLToPath } from 'node:url'
import { createConnection, TextDocumentSyncKind, type ServerCapabilities } from 'vscode-languageserver/node'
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

/** Serves one editor over this process's standard input and output, and ends the process when the editor leaves. */
export function startServer(): void {
  const connection = createConnection(process.stdin, process.stdout)
  connection.onInitialize((parameters) => {
    const client = describeClient(parameters)
    const root = parameters.workspaceFolders?.[0]?.uri ?? parameters.rootUri
    const workspace = new Workspace(connection, client, root?.startsWith('file:') ? fileURLToPath(root) : undefined)
    answerRequests(connection, workspace, client)
    return { capabilities: CAPABILITIES, serverInfo: { name: 'mjt', version: manifest.version } }
  })
  connection.listen()
}
