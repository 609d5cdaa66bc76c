import { TextDocuments, type Connection } from 'vscode-languageserver/node'
import { TextDocument } from 'vscode-languageserver-textdocument'
import type { Client } from './client.ts'
import { ConfigReport, toDiagnostic } from './diagnostics.ts'
import { Page } from './page.ts'

/** Not every editor watches files for its servers, and none watches above its folder. */
const CONFIG_POLL_MS = 500

const AT_START = { file: undefined, line: 1, column: 1, endLine: 1, endColumn: 1 }
const CHECK_FAILED = { ...AT_START, severity: 'error', code: 'check-failed' } as const

/** The open documents. It keeps their diagnostics, and those of their config files, up to date. */
export class Workspace {
  readonly #connection: Connection
  readonly #client: Client
  readonly #configs: ConfigReport
  readonly #pages = new Map<string, Page>()
  readonly #stale = new Set<Page>()
  #timer: NodeJS.Timeout | undefined

  constructor(connection: Connection, client: Client, root: string | undefined) {
    this.#connection = connection
    this.#client = client
    this.#configs = new ConfigReport(connection)
    const documents = new TextDocuments(TextDocument)
    documents.onDidOpen(({ document }) => this.#pages.set(document.uri, new Page(document, root)))
    documents.onDidChangeContent(({ document }) => this.#checkSoon(this.#pages.get(document.uri)!))
    documents.onDidClose(({ document }) => this.#close(document.uri))
    documents.listen(connection)
    connection.onDidChangeWatchedFiles(() => this.#followConfigs())
    const poll = setInterval(() => this.#followConfigs(), CONFIG_POLL_MS).unref()
    connection.onShutdown(() => clearInterval(poll))
  }

  page(uri: string): Page | undefined {
    return this.#pages.get(uri)
  }

  #close(uri: string): void {
    this.#stale.delete(this.#pages.get(uri)!)
    this.#pages.delete(uri)
    this.#configs.update(uri, [])
    void this.#connection.sendDiagnostics({ uri, diagnostics: [] })
  }

  #followConfigs(): void {
    const changed = [...this.#pages.values()].filter((page) => page.noticeConfigChange())
    for (const page of changed) this.#checkSoon(page)
    if (changed.length > 0 && this.#client.refreshesHints) {
      this.#connection.languages.inlayHint.refresh().catch((error: unknown) => this.#log(error))
    }
  }

  /** Waits for the changes that have already arrived, so that a burst of keystrokes is checked once. */
  #checkSoon(page: Page): void {
    this.#stale.add(page)
    clearTimeout(this.#timer)
    this.#timer = setTimeout(() => {
      for (const stale of this.#stale) this.#publish(stale)
      this.#stale.clear()
    })
  }

  #publish(page: Page): void {
    const { uri, version } = page.document
    try {
      const { problems, configProblems } = page.analysis
      this.#configs.update(uri, configProblems)
      void this.#connection.sendDiagnostics({ uri, version, diagnostics: problems.map(toDiagnostic) })
    } catch (error) {
      this.#log(error)
      // No marks at all would say that every claim holds.
      const diagnostic = toDiagnostic({ ...CHECK_FAILED, message: `mjt could not check this page: ${String(error)}` })
      void this.#connection.sendDiagnostics({ uri, version, diagnostics: [diagnostic] })
    }
  }

  #log(error: unknown): void {
    this.#connection.console.error(String((error as Error).stack ?? error))
  }
}
