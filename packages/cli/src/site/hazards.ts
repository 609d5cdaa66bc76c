import { basename } from 'node:path'
import type { CheckedTag } from '@tilemark/check'
import type { Span } from '@tilemark/core'
import { findFrontMatter } from '@tilemark/host'
import { indexAt } from '@tilemark/shared'
import type { Document } from '../input/document.ts'

/** A place in a source that a generator would not carry into its HTML, and what to write there. */
export interface Loss {
  readonly span: Span
  readonly message: string
}

/** Finds one kind of loss in a document, given the generator's name and the text of its config. */
export type Hazard = (document: Document, name: string, config: string) => Loss[]

const sourceOf = ({ text }: Document, { span }: CheckedTag): string => text.slice(span.start, span.end)
const frontMatterOf = ({ text }: Document): string => text.slice(0, findFrontMatter(text)?.bodyStart ?? 0)
const fencesOf = ({ format, tags }: Document): CheckedTag[] =>
  format === 'markdown' ? tags.filter(({ form }) => form === 'fence') : []

function bracedTags(document: Document, engine: string): Loss[] {
  const switches = [...document.text.matchAll(/\{%-?\s*(end)?raw\s*-?%\}/g)]
  const isRaw = (offset: number): boolean => {
    const last = switches[indexAt(offset, switches.length - 1, (at) => switches[at]!.index)]
    return last !== undefined && last.index < offset && !last[1]
  }
  const other = document.format === 'html' ? '<mjt-hand>...</mjt-hand>' : '<<#mjt: ...>>'
  const message = `${engine} takes "{{" for its own, so this tag never reaches the page. Write ${other}, or put it between {% raw %} and {% endraw %}.`
  return document.tags
    .filter((tag) => sourceOf(document, tag).startsWith('{{') && !isRaw(tag.span.start))
    .map(({ span }) => ({ span, message }))
}

/** Jekyll builds the files that have front matter. GitHub Pages adds other Markdown, but for a repository's own notes. */
function isJekyllPage(document: Document): boolean {
  const isNote = /^(?:readme|changelog|contributing|licen[cs]e|code_of_conduct)\./i.test(basename(document.name))
  return frontMatterOf(document) !== '' || (document.format === 'markdown' && !isNote)
}

export const liquid: Hazard = (document) =>
  isJekyllPage(document) && !/^render_with_liquid:\s*false/m.test(frontMatterOf(document))
    ? bracedTags(document, "Jekyll's Liquid")
    : []

export const nunjucks: Hazard = (document) =>
  /^disableNunjucks:\s*true/m.test(frontMatterOf(document)) ? [] : bracedTags(document, "Hexo's Nunjucks")

export const macros: Hazard = (document, _, config) =>
  document.format === 'markdown' && /^\s*-?\s*macros\b/m.test(config) ? bracedTags(document, 'The macros plugin') : []

export const kramdownTable: Hazard = (document, _, config) => {
  const isKramdown = !/^markdown\s*[:=]\s*["']?(?![\s"']|kramdown)/im.test(config)
  if (document.format !== 'markdown' || !isKramdown || !isJekyllPage(document)) return []
  const message = `Jekyll's kramdown makes a table of a line with "|", which cuts this tag in two. Write ";" in its place.`
  return document.tags
    .filter((tag) => tag.form !== 'fence' && /(?<!\\)\|/.test(sourceOf(document, tag)))
    .map(({ span }) => ({ span, message }))
}

export const fenceName: Hazard = (document, _, config) => {
  const highlighter = /^[^#\n]*?\b(pymdownx\.superfences|pymdownx\.extra|codehilite)\b/m.exec(config)?.[1]
  if (!highlighter || /\bname:\s*["']?mjt\b/.test(config)) return []
  const message = `${highlighter} drops a fence's name, so this one stays code. In mkdocs.yml, give pymdownx.superfences the custom_fences [{ name: mjt, class: mjt }].`
  return fencesOf(document).map(({ span }) => ({ span, message }))
}

export const pageSettings: Hazard = (document, name) => {
  const start = frontMatterOf(document).search(/^(?:["']?mjt["']?\s*[:=.]|\[mjt\])/im)
  const message = `${name} leaves front matter out of its HTML, so "mjt site" judges this page without these settings. Put them in mjt.config.json, or in each tag.`
  return start < 0 || document.tags.length === 0 ? [] : [{ span: { start, end: start + 'mjt'.length }, message }]
}

/** The Pandoc filter reads the front matter itself. */
export const pageSettingsWithoutFilter: Hazard = (document, name, config) =>
  (config + frontMatterOf(document)).includes('pandoc-mjt') ? [] : pageSettings(document, name, config)
