export { defineHandElement } from './hand-element.ts'
export { render, type BrowserSettings, type Problem } from './render.ts'
