// Draws and checks the tags in VisualEditor. It changes only what the editor shows, and never what it saves.
/* global mw, ve */
const TAGS = 'span[data-tilemark], pre.mjt, pre.language-mjt'
const SPELLED = /(?:<<|«)\s*[#＃]mjt\s*[:：](.*?)(?:>>|»)/gi

const isFence = (tag) => tag.localName === 'pre'
const bodyOf = (tag) => (isFence(tag) ? tag.textContent.trim().replace(/\n/g, ' | ') : tag.dataset.tilemark)
const spelledIn = (text) => Array.from(text.matchAll(SPELLED), (match) => match[1])

function newHand(body) {
  const hand = document.createElement('mjt-hand')
  hand.setAttribute('body', body)
  // The page that was being read is still there, hidden, with the same names.
  hand.dataset.mjtScope = 'visual-editor'
  return hand
}

function draw(tag) {
  const hand = newHand(bodyOf(tag))
  const paragraph = tag.closest('p')
  const isAlone = paragraph && paragraph.textContent.trim() === tag.textContent.trim()
  hand.toggleAttribute('block', isFence(tag) || Boolean(isAlone))
  if (isFence(tag)) tag.style.cssText = 'all: unset; display: block'
  tag.replaceChildren(hand)
}

/** The tags of the sections that the editor leaves out, when it opens only one. */
function inOtherSections(view) {
  const { doc, section } = ve.init.target
  const edited = view.localName === 'section' && doc.querySelector(`section[data-mw-section-id="${section}"]`)
  if (!edited) return []
  const tags = Array.from(doc.querySelectorAll(TAGS)).filter((tag) => !edited.contains(tag))
  return tags.map(bodyOf).concat(spelledIn(doc.body.textContent.replace(edited.textContent, '')))
}

// Hidden hands lend the names of those tags, and of `<<#mjt:…>>`, which stays text that can be typed in.
const lenders = Object.assign(document.createElement('div'), { className: 'mw-parser-output', hidden: true })
document.body.append(lenders)
let lent = ''

function update() {
  const views = Array.from(document.querySelectorAll('.ve-ce-attachedRootNode'))
  // What is typed in is saved, so only a node that is edited through a dialog may be drawn.
  const tags = views.flatMap((view) => Array.from(view.querySelectorAll(TAGS))).filter((tag) => !tag.isContentEditable)
  if (tags.length > 0) mw.loader.load('ext.tilemark')
  tags.filter((tag) => !tag.querySelector('mjt-hand')).forEach(draw)
  const bodies = tags.length > 0 ? spelledIn(views[0].textContent).concat(inOtherSections(views[0])) : []
  if (bodies.join('\n') !== lent) lenders.replaceChildren(...bodies.map(newHand))
  lent = bodies.join('\n')
}

// No hook tells of every surface, such as a footnote's, or of a tag that the editor has rendered anew.
const changes = { childList: true, characterData: true, subtree: true }
new MutationObserver(mw.util.debounce(update, 100)).observe(document.body, changes)
