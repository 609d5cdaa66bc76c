// The tags and problems of what is being edited. Tags are evaluated together, as they may refer to each other.
import { evaluateTags, EvaluationCache, readSettings, type Diagnostic, type Evaluation, type Tag } from '@tilemark/mjt'
import { findTagsInHtml } from '@tilemark/host'
import { currentPieces, type Piece } from './pieces.ts'
import { prepare } from './prepare.ts'
import { SharedState } from './shared-state.ts'
import { quoteAt, shortcodesAsElements, STRAY_MARK } from './shortcodes.ts'
import { tilemarkSite, wp } from './wordpress.ts'

export interface CheckedTag {
  readonly piece: Piece
  readonly evaluation: Evaluation
}

export interface Problem extends Pick<Diagnostic, 'severity' | 'message'> {
  readonly piece: Piece
  /** What the author wrote. */
  readonly text: string
}

/** What is known at once, before any search for odds. */
export interface Scan {
  readonly pieces: readonly Piece[]
  readonly tags: readonly CheckedTag[]
  /** What was meant as a tag and is none. */
  readonly slips: readonly Problem[]
  readonly templateTags: readonly CheckedTag[]
}

export interface Check extends Pick<Scan, 'tags' | 'templateTags'> {
  /** The post's: errors first, and otherwise in order. */
  readonly problems: readonly Problem[]
}

const PAUSE_MS = 700
const BOUNDARY = /\n\n<!--piece (\d+)-->/g

const settings = {
  ...readSettings({ lang: tilemarkSite.language }).settings,
  ...readSettings(tilemarkSite.settings).settings,
}
const newCache = (): EvaluationCache => new EvaluationCache({ deferSearches: true })
const caches = { post: newCache(), template: newCache() }

/** The pieces are scanned as one text, since a shortcode may run over several paragraphs. */
function findIn(pieces: readonly Piece[]): { tags: (Tag & { piece: Piece })[]; slips: Problem[] } {
  const html = shortcodesAsElements(pieces.map(({ html }, index) => `\n\n<!--piece ${index}-->${html}`).join(''))
  const starts = Array.from(html.matchAll(BOUNDARY))
  const pieceAt = (offset: number): Piece => pieces[Number(starts.findLast(({ index }) => index <= offset)![1])]!
  const { tags, diagnostics } = findTagsInHtml(html)
  const found = tags.map(({ body, form, span }) => ({ body, form, piece: pieceAt(span.start) }))
  const advice = wp.i18n.__('Write the tiles and all options between [mjt] and [/mjt].', 'tilemark')
  const strays = found
    .filter(({ body }) => body.startsWith(STRAY_MARK))
    .map(({ body, piece }): Problem => ({ severity: 'error', message: advice, piece, text: body.slice(1) }))
  const unread = diagnostics.map(({ severity, message, span: { start } }): Problem => ({
    severity,
    message,
    piece: pieceAt(start),
    text: quoteAt(html, start),
  }))
  return { tags: found.filter(({ body }) => !body.startsWith(STRAY_MARK)), slips: [...strays, ...unread] }
}

function evaluate(pieces: readonly Piece[], cache: EvaluationCache): Omit<Scan, 'templateTags'> {
  const { tags: found, slips } = findIn(pieces)
  // An excerpt is often a copy of the first paragraph, whose `id=` is then no second one.
  const inContent = new Set(found.flatMap(({ body, piece }) => (piece.isSummary ? [] : body.trim())))
  const distinct = found.filter(({ body, piece }) => !piece.isSummary || !inContent.has(body.trim()))
  const tags = evaluateTags(distinct, settings, cache).map((evaluation, at) => ({
    evaluation,
    piece: distinct[at]!.piece,
  }))
  return { pieces, tags, slips }
}

let last: { key: string; scan: Scan } | undefined

/** As the editor stands at this moment. */
export function scanNow(): Scan {
  const { post, template } = currentPieces()
  const key = JSON.stringify([post, template])
  if (last?.key !== key) {
    last = { key, scan: { ...evaluate(post, caches.post), templateTags: evaluate(template, caches.template).tags } }
  }
  return last.scan
}

/** Waits for the post's patterns, which have tags and names of their own, and for its odds. */
export async function checkWhole(): Promise<Check> {
  while (scanNow().pieces.some(({ isLoading }) => isLoading))
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS))
  const { pieces, tags: unprepared, slips, templateTags } = scanNow()
  const tags: CheckedTag[] = []
  for (const { piece, evaluation } of unprepared) tags.push({ piece, evaluation: await prepare(evaluation) })
  const inTags = tags.flatMap(({ piece, evaluation: { diagnostics, tag } }) =>
    diagnostics.map(({ severity, message }) => ({ severity, message, piece, text: tag.body })),
  )
  const rank = ({ severity, piece }: Problem): number =>
    (severity === 'error' ? 0 : pieces.length) + pieces.indexOf(piece)
  return { tags, templateTags, problems: [...slips, ...inTags].sort((one, other) => rank(one) - rank(other)) }
}

/** As the editor stood when the author last paused, so that a half-typed tag is no problem yet. */
export const latestCheck = new SharedState<Check>({ tags: [], templateTags: [], problems: [] })

export function checkOnEveryPause(): void {
  let timer: ReturnType<typeof setTimeout> | undefined
  let checked: Scan | undefined
  async function check(): Promise<void> {
    const scan = scanNow()
    if (scan === checked) return
    checked = scan
    const result = await checkWhole()
    if (scan === checked) latestCheck.set(result)
  }
  wp.data.subscribe(() => {
    clearTimeout(timer)
    timer = setTimeout(() => void check(), PAUSE_MS)
  })
}

/** For a block that is not in the editor's own tree, such as the inserter's preview. */
export const evaluateAlone = (body: string): Evaluation =>
  evaluateTags([{ body, form: 'fence' }], settings, newCache())[0]!
