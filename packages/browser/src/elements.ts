// What each kind of element means for the text in and around it.

const names = (list: string): ReadonlySet<string> => new Set(list.split(' '))

export const HAND = 'mjt-hand'

/** A fenced block, as Markdown tools write it. */
export const FENCE = 'pre.mjt,pre.language-mjt,pre:has(>code.language-mjt)'

/** Code, edit fields, MediaWiki's diffs, and what we drew ourselves. */
export const SKIPPED =
  'code,pre,kbd,samp,tt,textarea,select,script,style,noscript,template,iframe,head,svg,math,' +
  '[contenteditable]:not([contenteditable=false]),.CodeMirror,.cm-editor,.ace_editor,.monaco-editor,table.diff,' +
  `.mjt-skip,.mjt,.mjt-value,.mjt-error,${HAND}`

/** A tag may run through these. */
export const FORMATTING = /* @__PURE__ */ names(
  'a abbr b bdi big cite del dfn em font i ins mark nobr q s small span strong sub sup time u wbr',
)

/** What can hold a paragraph's text directly. Headings, list items and cells keep the one-line form. */
const PARAGRAPHS = /* @__PURE__ */ names('p div blockquote section article main aside figure body')

const BLOCKS = /* @__PURE__ */ names('h1 h2 h3 h4 h5 h6 ul ol dl table pre hr header footer nav form details script')

function endsParagraph(start: Node, direction: 'previousSibling' | 'nextSibling'): boolean {
  for (let node = start[direction]; node; node = node[direction]) {
    if (node instanceof Text && node.data.trim()) return false
    // Editors leave a line break at the edge of a paragraph, so that is no neighbour.
    if (node instanceof Element && node.localName !== 'br')
      return PARAGRAPHS.has(node.localName) || BLOCKS.has(node.localName)
  }
  return true
}

export function isAloneInParagraph(node: Node): boolean {
  const parent = node.parentElement
  if (parent && !PARAGRAPHS.has(parent.localName)) return false
  return endsParagraph(node, 'previousSibling') && endsParagraph(node, 'nextSibling')
}
