import { statSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { formatOf, type Format } from '@tilemark/check'
import type { Span } from '@tilemark/core'
import { EvaluationCache } from '@tilemark/mjt'
import { findConfig } from '@tilemark/host'
import type { Range } from 'vscode-languageserver/node'
import type { TextDocument } from 'vscode-languageserver-textdocument'
import { analyze, type Analysis } from '../features/analysis.ts'

function pathOf(uri: string, root: string | undefined): string | undefined {
  try {
    return fileURLToPath(uri)
  } catch {
    // A page that isn't saved yet has the settings of the open folder.
    return root && join(root, 'untitled')
  }
}

/** Changes when a page's config file is edited, made or removed. */
function configStamp(file: string | undefined): string {
  const config = file && findConfig(file)
  const stats = config && statSync(config, { throwIfNoEntry: false })
  return stats ? `${config} ${stats.ctimeMs} ${stats.mtimeMs} ${stats.size}` : ''
}

/** An open document. It is checked when it is asked about, once for each version. */
export class Page {
  readonly document: TextDocument
  readonly #file: string | undefined
  readonly #format: Format | undefined
  readonly #cache = new EvaluationCache()
  #analysis: Analysis | undefined
  #stamp = ''

  constructor(document: TextDocument, root: string | undefined) {
    this.document = document
    this.#file = pathOf(document.uri, root)
    // The name comes first, as it does for `mjt check`. Editors name languages as files are named: mdx, wikitext.
    this.#format = formatOf(document.uri) ?? formatOf(`.${document.languageId}`)
  }

  get analysis(): Analysis {
    const text = this.document.getText()
    if (this.#analysis?.text !== text) {
      this.#stamp = configStamp(this.#file)
      this.#analysis = analyze(text, { file: this.#file, format: this.#format, cache: this.#cache })
    }
    return this.#analysis
  }

  /** Drops the analysis if its settings are out of date, and says whether it did. */
  noticeConfigChange(): boolean {
    const changed = this.#stamp !== configStamp(this.#file)
    if (changed) this.#analysis = undefined
    return changed
  }

  rangeOf({ start, end }: Span): Range {
    return { start: this.document.positionAt(start), end: this.document.positionAt(end) }
  }

  spanOf({ start, end }: Range): Span {
    return { start: this.document.offsetAt(start), end: this.document.offsetAt(end) }
  }
}
