import { parse } from 'node:path'
import { formatOf } from '@tilemark/check'
import { evaluateTags, type Evaluation, type RenderedPage, type Tag } from '@tilemark/mjt'
import { findFrontMatter, type Problem } from '@tilemark/host'
import { BuildError } from '@tilemark/mjt/host'
import { flagValue, type Call } from '../command.ts'
import type { Document } from '../input/document.ts'
import { memoryExcess } from '../input/memory.ts'
import { isFolder } from '../input/sources.ts'
import { ENGINES } from './engines.ts'
import { pageName } from './jobs.ts'
import { LateDrawing } from './late-drawing.ts'
import { wholePage } from './page.ts'

const RELATIVE_LINK = /(?<=<a href=")(?![\w+.-]+:|\/\/)[^"#?]+/g

interface Rendered {
  /** Absent if one of `missed` fails the page. */
  readonly content?: Iterable<string>
  /** Problems that the check didn't find: in malformed Markdown, the engines may differ on where a block ends. */
  readonly missed: readonly Problem[]
}

export async function renderMarkdownFile(document: Document, call: Call): Promise<Rendered> {
  const { text, path, name, settings, problems } = document
  const known = new Set(problems.map(placeOf))
  const missed: Problem[] = []
  const tell = (severity: Problem['severity'], code: string, message: string): void => {
    missed.push({ file: name, line: 1, column: 1, endLine: 1, endColumn: 1, severity, code, message })
  }
  const excess = !call.flags.has('engine') && memoryExcess(text, 'remark')
  if (excess) tell('warning', 'other-engine', `With remark, this file ${excess}, so markdown-it renders it.`)
  const { render } = await ENGINES[flagValue(call, 'engine') ?? (excess ? 'markdown-it' : 'remark')]!()
  const onDiagnostic = (problem: Problem): void => {
    if (!known.has(placeOf(problem))) missed.push({ ...problem, file: name })
  }
  let drawing: LateDrawing | undefined
  const draw = (tags: readonly Tag[]): RenderedPage =>
    (drawing = new LateDrawing(evaluationsOf(tags, document))).outline
  const options = { ...settings, config: false as const, draw, onDiagnostic }
  let html: string
  try {
    html = render(blankFrontMatter(text), options)
  } catch (error) {
    if (error instanceof RangeError && /call stack/.test(error.message))
      tell('error', 'too-deep', 'This page nests too deeply for its Markdown engine. Take out some levels.')
    else if (!(error instanceof BuildError)) throw error
    return { missed }
  }
  const body = isFolder(call.operands[0]!) ? linkToPages(html) : html
  const content = call.flags.has('fragment')
    ? `${body.trim()}\n`
    : wholePage({ body, source: text, name: parse(path ?? 'Untitled').name, lang: settings.lang })
  return { content: drawing?.fill(content) ?? [content], missed }
}

/** The check has evaluated the tags, unless the engine finds others. */
function evaluationsOf(found: readonly Tag[], { tags, settings }: Document): Evaluation[] {
  const same =
    found.length === tags.length &&
    found.every(({ body, form }, at) => body === tags[at]!.body && form === tags[at]!.form)
  return same ? tags.map(({ evaluation }) => evaluation) : evaluateTags(found, settings)
}

function placeOf({ line, column, code }: Problem): string {
  return `${line}:${column} ${code}`
}

/** Its settings are read already. Its line ends stay, so that the lines keep their numbers. */
function blankFrontMatter(text: string): string {
  const bodyStart = findFrontMatter(text)?.bodyStart ?? 0
  return text.slice(0, bodyStart).replace(/[^\r\n]+/g, ' ') + text.slice(bodyStart)
}

/** When a folder is rendered, its links to Markdown files go to their pages. */
function linkToPages(html: string): string {
  return html.replace(RELATIVE_LINK, (path) => (formatOf(path) === 'markdown' ? pageName(path) : path))
}
