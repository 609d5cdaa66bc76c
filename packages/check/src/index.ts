export { bodyOffset } from './body-offset.ts'
export {
  checkDocument,
  type CheckedDocument,
  type CheckedTag,
  type CheckOptions,
  type DocumentProblem,
} from './check-document.ts'
export { formatOf, FORMATS } from './format.ts'
export type { DocumentTag, Format } from './types.ts'
