import { HAND_ELEMENT } from '@tilemark/shared'
import { isInSkipped, roleOfElement } from './elements.ts'
import { openHand } from './hand-source.ts'
import { isInWiki } from './mediawiki.ts'
import { log } from './problem.ts'
import { checkSettings, redraw, type BrowserSettings } from './render.ts'

export function whenParsed(action: () => void): void {
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', action, { once: true })
  else action()
}

/** Defines `<mjt-hand>`, which draws its text or its `body` attribute, and again whenever that changes. */
export function defineHandElement(settings: BrowserSettings = {}): void {
  if (customElements.get(HAND_ELEMENT)) return
  const checked = checkSettings(settings)
  log(checked.problems)

  // Hands that change together are drawn together, so that one may refer to a later one.
  const changed = new Set<Element>()
  function flush(): void {
    // In a wiki only the parser function writes the element, and its tags are drawn even in code.
    const hands = [...changed].filter(
      (hand) => hand.isConnected && roleOfElement(hand) === 'hand' && (isInWiki(hand) || !isInSkipped(hand)),
    )
    changed.clear()
    redraw(
      hands.flatMap((hand) => openHand(hand) ?? []),
      checked.settings,
    )
  }
  function schedule(hand: Element): void {
    if (changed.size === 0) queueMicrotask(() => whenParsed(flush))
    changed.add(hand)
  }

  customElements.define(
    HAND_ELEMENT,
    class extends HTMLElement {
      constructor() {
        super()
        const watched = { childList: true, characterData: true, subtree: true, attributeFilter: ['body', 'block'] }
        new MutationObserver(() => schedule(this)).observe(this, watched)
      }

      connectedCallback(): void {
        schedule(this)
      }
    },
  )
}
