import { pathToFileURL } from 'node:url'
import type { Problem } from '@tilemark/shared'
import {
  DiagnosticSeverity,
  MessageType,
  Range,
  ShowMessageNotification,
  type Connection,
  type Diagnostic,
} from 'vscode-languageserver/node'

export function toDiagnostic({ line, column, endLine, endColumn, severity, code, message }: Problem): Diagnostic {
  return {
    range: Range.create(line - 1, column - 1, endLine - 1, endColumn - 1),
    severity: severity === 'error' ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    source: 'mjt',
    code,
    message,
  }
}

/** Shows the problems of each config file for as long as an open page depends on it. */
export class ConfigReport {
  readonly #connection: Connection
  readonly #byPage = new Map<string, readonly Problem[]>()
  /** What was last sent for each file. */
  readonly #sent = new Map<string, string>()

  constructor(connection: Connection) {
    this.#connection = connection
  }

  update(pageUri: string, problems: readonly Problem[]): void {
    const earlier = this.#byPage.get(pageUri)?.[0]?.file
    const file = problems[0]?.file
    if (file === undefined) this.#byPage.delete(pageUri)
    else {
      this.#byPage.set(pageUri, problems)
      this.#send(file, problems)
    }
    const stillWrong = [...this.#byPage.values()].some(([first]) => first!.file === earlier)
    if (earlier !== undefined && !stillWrong) this.#send(earlier, [])
  }

  #send(file: string, problems: readonly Problem[]): void {
    // The path comes last, as a pop-up shows only the start.
    const message = problems
      .map(({ message, line, column }) => `mjt: ${message} (${file}:${line}:${column})`)
      .join('\n')
    if (this.#sent.get(file) === message) return
    this.#sent.set(file, message)
    void this.#connection.sendDiagnostics({ uri: pathToFileURL(file).href, diagnostics: problems.map(toDiagnostic) })
    // The file is seldom open, and some editors show no diagnostics for such a file.
    if (message)
      void this.#connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message })
  }
}
