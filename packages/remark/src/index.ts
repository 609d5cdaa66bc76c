export { listTags } from './list-tags.ts'
export type { MjtTag } from './nodes.ts'
export { remarkMjtSyntax } from './syntax.ts'
