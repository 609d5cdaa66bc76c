// What an editor shows, as functions of a text. Positions are UTF-16 offsets, and nothing here needs Node.
export { analyze, type Analysis } from '../features/analysis.ts'
export { completionsAt, type Completion, type Completions } from '../features/completion.ts'
export { definitionAt, type Definition } from '../features/definition.ts'
export { hintsIn, type Hint } from '../features/hints.ts'
export { hoverAt, type Hover } from '../features/hover.ts'
export { quickFixesIn, type Edit, type QuickFix } from '../features/quick-fixes.ts'
