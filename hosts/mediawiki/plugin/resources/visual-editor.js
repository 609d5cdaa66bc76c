// Draws and checks the tags in VisualEditor. It changes only what the editor shows, and never what it saves.
/* global mw, ve */
const TAGS = 'span[data-tilemark], pre.mjt, pre.language-mjt'
const SPELLED = /(?:<<|«)\s*[#＃]mjt\s*[:：](.*?)(?:>>|»)/gi

const isFence = (tag) => tag.localName === 'pre'
const bodyOf = (tag) => (isFence(tag) ? tag.textContent.trim().replace(/\n/g, ' | ') : tag.dataset.tilemark)
const spelledIn = (element) => Array.from(element.textContent.matchAll(SPELLED), (match) => match[1])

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
function inOtherSections({ doc, section }) {
  const rest = doc.body.cloneNode(true)
  const edited = rest.querySelector(`section[data-mw-section-id="${section}"]`)
  if (!edited) return []
  edited.remove()
  return Array.from(rest.querySelectorAll(TAGS), bodyOf).concat(spelledIn(rest))
}

mw.hook('ve.newTarget').add((target) => {
  target.on('surfaceReady', () => {
    const surface = target.getSurface()
    if (surface.getMode() !== 'visual') return
    const view = surface.getView().$attachedRootNode[0]
    const isOneSection = surface.getModel().getAttachedRoot() instanceof ve.dm.SectionNode
    const elsewhere = isOneSection ? inOtherSections(target) : []

    // Hidden hands lend the names of those tags, and of `<<#mjt:…>>`, which stays text that can be typed in.
    const lenders = Object.assign(document.createElement('div'), { className: 'mw-parser-output', hidden: true })
    surface.$element.append(lenders)
    let lent = ''

    function update() {
      const tags = Array.from(view.querySelectorAll(TAGS))
      if (tags.length === 0) return
      mw.loader.load('ext.tilemark')
      tags.filter((tag) => !tag.querySelector('mjt-hand')).forEach(draw)
      const bodies = elsewhere.concat(spelledIn(view))
      if (bodies.join('\n') !== lent) lenders.replaceChildren(...bodies.map(newHand))
      lent = bodies.join('\n')
    }
    new MutationObserver(mw.util.debounce(update, 100)).observe(view, { childList: true, characterData: true, subtree: true })
    update()
  })
})
