export { defineHandElement } from './hand-element.ts'
export type { Problem } from './problem.ts'
export { render, type BrowserSettings } from './render.ts'
