import type { Span } from '@tilemark/core'
import { preparation } from '@tilemark/mjt'
import { runInSlices } from '@tilemark/shared'
import { LSPErrorCodes, ResponseError, type CancellationToken } from 'vscode-languageserver/node'
import { touches } from '../features/analysis.ts'
import type { Page } from './page.ts'

/**
 * Does the slow work of the tags in a span, such as their odds, and lets other messages in between its steps. Returns
 * false if the request was cancelled or the page changed meanwhile. What is done by then is kept for the next request.
 */
export async function prepareTags(page: Page, span: Span, token: CancellationToken): Promise<boolean> {
  const { version } = page.document
  const isWanted = (): boolean => !token.isCancellationRequested && page.document.version === version
  for (const { evaluation } of page.analysis.tags.filter((tag) => touches(tag.span, span))) {
    if (!(await runInSlices(preparation(evaluation), isWanted))) return false
  }
  return true
}

/** The answer to such a request. Editors keep what they show, and ask again. */
export function outdated({ isCancellationRequested }: CancellationToken): ResponseError {
  return isCancellationRequested
    ? new ResponseError(LSPErrorCodes.RequestCancelled, 'The request was cancelled.')
    : new ResponseError(LSPErrorCodes.ContentModified, 'The page has changed.')
}
