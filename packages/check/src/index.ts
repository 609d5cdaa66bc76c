export { bodyOffset } from './body-offset.ts'
export {
  checkDocument,
  type CheckedDocument,
  type CheckedTag,
  type CheckOptions,
  type DocumentProblem,
} from './check-document.ts'
export { formatOf, FORMATS, type Format } from './format.ts'
export type { FoundTag as DocumentTag } from '@tilemark/host'
