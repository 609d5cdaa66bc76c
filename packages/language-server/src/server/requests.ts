import {
  CodeActionKind,
  CompletionItemKind,
  type CodeAction,
  type CompletionItem,
  type Connection,
  type TextDocumentIdentifier,
} from 'vscode-languageserver/node'
import { completionsAt, type Completions } from '../features/completion.ts'
import { definitionAt } from '../features/definition.ts'
import { hintsIn } from '../features/hints.ts'
import { hoverAt } from '../features/hover.ts'
import { quickFixesIn, type QuickFix } from '../features/quick-fixes.ts'
import type { Client } from './client.ts'
import { toDiagnostic } from './diagnostics.ts'
import { hoverContent } from './hover-content.ts'
import type { Page } from './page.ts'
import { outdated, prepareTags } from './prepare.ts'
import type { Workspace } from './workspace.ts'

const ITEM_KINDS = {
  option: CompletionItemKind.Property,
  value: CompletionItemKind.EnumMember,
  name: CompletionItemKind.Reference,
}
const SUGGEST = { title: 'Suggest', command: 'editor.action.triggerSuggest' }

function toItems({ span, items }: Completions, page: Page, client: Client): CompletionItem[] {
  const range = page.rangeOf(span)
  return items.map(({ kind, label, text, detail, leadsOn }, index) => ({
    label,
    kind: ITEM_KINDS[kind],
    detail,
    sortText: String(index).padStart(5, '0'),
    textEdit: { range, newText: text },
    ...(leadsOn && client.isVsCode && { command: SUGGEST }),
  }))
}

function toAction({ title, edits, problems }: QuickFix, page: Page): CodeAction {
  const changes = edits.map(({ span, text }) => ({ range: page.rangeOf(span), newText: text }))
  return {
    title,
    kind: CodeActionKind.QuickFix,
    edit: { changes: { [page.document.uri]: changes } },
    ...(problems.length > 0 && { diagnostics: problems.map(toDiagnostic), isPreferred: problems.length === 1 }),
  }
}

/** Translates between the protocol's lines and characters and the features' offsets. */
export function answerRequests(connection: Connection, workspace: Workspace, client: Client): void {
  function about<Request extends { textDocument: TextDocumentIdentifier }, Answer>(
    answer: (page: Page, request: Request) => Answer | undefined,
  ): (request: Request) => Answer | null {
    return (request) => {
      const page = workspace.page(request.textDocument.uri)
      return (page && answer(page, request)) ?? null
    }
  }

  connection.onHover(
    about((page, { position }) => {
      const hover = hoverAt(page.analysis, page.document.offsetAt(position))
      return hover && { contents: hoverContent(hover, client.hover), range: page.rangeOf(hover.span) }
    }),
  )

  connection.languages.inlayHint.on(async ({ textDocument, range }, token) => {
    const page = workspace.page(textDocument.uri)
    if (!page) return null
    const span = page.spanOf(range)
    if (!(await prepareTags(page, span, token))) return outdated(token)
    return hintsIn(page.analysis, span).map(({ offset, label }) => ({
      position: page.document.positionAt(offset),
      label,
      paddingLeft: true,
    }))
  })

  connection.onCompletion(
    about((page, { position }) => {
      const completions = completionsAt(page.analysis, page.document.offsetAt(position))
      return completions && toItems(completions, page, client)
    }),
  )

  connection.onDefinition(
    about((page, { position, textDocument: { uri } }) => {
      const found = definitionAt(page.analysis, page.document.offsetAt(position))
      if (!found) return undefined
      const range = page.rangeOf(found.span)
      if (!client.definitionLinks) return { uri, range }
      const [originSelectionRange, targetRange] = [page.rangeOf(found.origin), page.rangeOf(found.tag)]
      return [{ originSelectionRange, targetUri: uri, targetRange, targetSelectionRange: range }]
    }),
  )

  connection.onCodeAction(
    about((page, { range, context }) => {
      if (context.only && !context.only.includes(CodeActionKind.QuickFix)) return []
      return quickFixesIn(page.analysis, page.spanOf(range)).map((fix) => toAction(fix, page))
    }),
  )
}
