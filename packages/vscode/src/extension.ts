import { CONFIG_NAME } from '@tilemark/host'
import { commands, workspace, type ExtensionContext } from 'vscode'
import { LanguageClient, TransportKind } from 'vscode-languageclient/node'
import { extendMarkdownIt } from './preview.ts'

const LANGUAGES = ['markdown', 'mdx', 'wikitext', 'html']

let client: LanguageClient | undefined

export function activate(context: ExtensionContext): { extendMarkdownIt: typeof extendMarkdownIt } {
  const configs = workspace.createFileSystemWatcher(`**/${CONFIG_NAME}`)
  const refreshPreviews = (): unknown => commands.executeCommand('markdown.preview.refresh')
  context.subscriptions.push(
    configs,
    configs.onDidCreate(refreshPreviews),
    configs.onDidChange(refreshPreviews),
    configs.onDidDelete(refreshPreviews),
  )

  client = new LanguageClient(
    'tilemark',
    'Tilemark',
    { module: context.asAbsolutePath('dist/server.mjs'), transport: TransportKind.stdio },
    {
      documentSelector: ['file', 'untitled'].flatMap((scheme) => LANGUAGES.map((language) => ({ scheme, language }))),
      initializationOptions: { hoverImages: true },
      synchronize: { fileEvents: configs },
    },
  )
  // The preview needn't wait for the server, and the client shows a failure to start by itself.
  client.start().catch(() => {})
  return { extendMarkdownIt }
}

export function deactivate(): Promise<void> | undefined {
  return client?.isRunning() ? client.stop() : undefined
}
