import { findNearMisses, findTags, unclosedTag } from '@tilemark/mjt'
import { evaluatePost, proseOf, SHORTCODE, withInner } from './post.ts'
import { wp } from './wordpress.ts'

const ID = 'tilemark-problems'
const LONGEST_QUOTE = 60
const STRAY_SHORTCODE = /(?<!\[)\[mjt[\s\]].*/g
const { __, sprintf } = wp.i18n

const about = (text: string, message: string): string => `"${text.trim().slice(0, LONGEST_QUOTE)}": ${message}`

/** What was meant as a tag or a shortcode and is none, so that its claims go unchecked. */
function slipsIn(prose: string): string[] {
  const text = prose.replace(SHORTCODE, '')
  const advice = __('Write the tiles and all options between [mjt] and [/mjt].', 'tilemark')
  const unclosed = findTags(text).flatMap(({ closed, start, end }) => (closed ? [] : text.slice(start, end)))
  return [
    ...Array.from(text.matchAll(STRAY_SHORTCODE), ([stray]) => about(stray, advice)),
    ...unclosed.map((opener) => about(opener, unclosedTag(opener).message)),
    ...findNearMisses(text).map(({ span, message }) => about(text.slice(span.start), message)),
  ]
}

function report(): void {
  const blocks = wp.data.select('core/block-editor').getBlocks()
  const problems = [
    ...evaluatePost(blocks).flatMap(({ body, evaluation }) =>
      evaluation.diagnostics.map(({ message }) => about(body, message)),
    ),
    ...blocks.flatMap(withInner).map(proseOf).flatMap(slipsIn),
  ]
  const notices = wp.data.dispatch('core/notices')
  if (problems.length === 0) return notices.removeNotice(ID)
  /* translators: how many problems there are, and the first of them */
  const text = __('Problems with tiles in this post: %1$d. The first is in %2$s', 'tilemark')
  notices.createWarningNotice(sprintf(text, problems.length, problems[0]), { id: ID })
}

/** Shortcodes and tags have no preview, so saving a post says whether any is wrong. */
export function reportErrorsOnSave(): void {
  let wasSaving = false
  wp.data.subscribe(() => {
    const editor = wp.data.select('core/editor')
    const saving = Boolean(editor?.isSavingPost() && !editor.isAutosavingPost())
    const began = saving && !wasSaving
    wasSaving = saving
    if (began) report()
  })
}
