import type { Playback, Viewpoint } from '../replay/model.ts'
import { startPlayer } from './player.ts'
import { STYLES } from './styles.ts'

/**
 * All that the element adds is in its shadow root. So no theme restyles it, and React and Vue find the page as they
 * wrote it. The class is made on demand, since a server has no `HTMLElement`.
 */
export function replayElement(): CustomElementConstructor {
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(STYLES)

  return class extends HTMLElement {
    static observedAttributes = ['data-replay']
    /** Where to start, if a program sets it as it adds the element. */
    declare start: Partial<Viewpoint> | undefined
    declare private playing: string | undefined

    connectedCallback(): void {
      // The page's sprite may come after the figure.
      if (document.readyState === 'loading') addEventListener('DOMContentLoaded', () => this.play())
      else queueMicrotask(() => this.play())
    }

    attributeChangedCallback(): void {
      this.connectedCallback()
    }

    private play(): void {
      const { replay } = this.dataset
      if (!replay || replay === this.playing || !this.isConnected) return
      const { parts, show } = startPlayer(this, JSON.parse(replay) as Playback)
      const root = this.shadowRoot ?? this.attachShadow({ mode: 'open' })
      root.adoptedStyleSheets = [sheet]
      root.replaceChildren(...parts)
      this.playing = replay
      show(this.start ?? {})
    }
  }
}
