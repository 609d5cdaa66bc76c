import { checkWith, type CheckedDocument, type CheckOptions } from './check-with.ts'
import { scanWithRemark } from './scan/remark.ts'

/** Finds and evaluates every tag in a document. */
export function checkDocument(text: string, options?: CheckOptions): CheckedDocument {
  return checkWith(scanWithRemark, text, options)
}
