// The tags and problems of what is being edited. Tags are evaluated together, as they may refer to each other.
import { evaluateTags, EvaluationCache, readSettings, type Diagnostic, type Evaluation, type Tag } from '@tilemark/mjt'
import { findTagsInHtml } from '@tilemark/mjt/host'
import { currentPieces, type Piece, type Pieces } from './pieces.ts'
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

export interface Check {
  readonly tags: readonly CheckedTag[]
  readonly templateTags: readonly CheckedTag[]
  /** The post's: errors first, and otherwise in order. */
  readonly problems: readonly Problem[]
  /** Set while a pattern is on its way, with tags and names of its own. */
  readonly isLoading: boolean
}

const PAUSE_MS = 700
const BOUNDARY = /\n\n<!--piece (\d+)-->/g

const settings = {
  ...readSettings({ lang: tilemarkSite.language }).settings,
  ...readSettings(tilemarkSite.settings).settings,
}
const caches = { post: new EvaluationCache(), template: new EvaluationCache() }

/** The pieces are scanned as one text, since a shortcode may run over several paragraphs. */
function scan(pieces: readonly Piece[]): { tags: (Tag & { piece: Piece })[]; slips: Problem[] } {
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

function checkPieces(pieces: readonly Piece[], cache: EvaluationCache): Pick<Check, 'tags' | 'problems'> {
  const { tags: found, slips } = scan(pieces)
  // An excerpt is often a copy of the first paragraph, whose `id=` is then no second one.
  const inContent = new Set(found.flatMap(({ body, piece }) => (piece.isSummary ? [] : body.trim())))
  const distinct = found.filter(({ body, piece }) => !piece.isSummary || !inContent.has(body.trim()))
  const tags = evaluateTags(distinct, settings, cache).map((evaluation, at) => ({
    evaluation,
    piece: distinct[at]!.piece,
  }))
  const inTags = tags.flatMap(({ piece, evaluation: { diagnostics, tag } }) =>
    diagnostics.map(({ severity, message }) => ({ severity, message, piece, text: tag.body })),
  )
  const rank = ({ severity, piece }: Problem): number =>
    (severity === 'error' ? 0 : pieces.length) + pieces.indexOf(piece)
  const problems = [...slips, ...inTags].sort((one, other) => rank(one) - rank(other))
  return { tags, problems }
}

let last: { key: string; check: Check } | undefined

/** As the editor stands at this moment. */
export function checkNow(): Check {
  const pieces: Pieces = currentPieces()
  const key = JSON.stringify(pieces)
  if (last?.key !== key) {
    const templateTags = checkPieces(pieces.template, caches.template).tags
    const isLoading = pieces.post.some((piece) => piece.isLoading)
    last = { key, check: { ...checkPieces(pieces.post, caches.post), templateTags, isLoading } }
  }
  return last.check
}

/** Waits for the post's patterns. */
export async function checkWhole(): Promise<Check> {
  while (checkNow().isLoading) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS))
  return checkNow()
}

/** As the editor stood when the author last paused, so that a half-typed tag is no problem yet. */
export const latestCheck = new SharedState<Check>({ tags: [], templateTags: [], problems: [], isLoading: true })

export function checkOnEveryPause(): void {
  let timer: number | undefined
  wp.data.subscribe(() => {
    clearTimeout(timer)
    timer = setTimeout(() => {
      const check = checkNow()
      if (!check.isLoading && check !== latestCheck.value) latestCheck.set(check)
    }, PAUSE_MS)
  })
}

/** For a block that is not in the editor's own tree, such as the inserter's preview. */
export const evaluateAlone = (body: string): Evaluation => evaluateTags([{ body, form: 'fence' }], settings)[0]!
