/// <reference lib="dom" />
import { REPLAY_ELEMENT } from '../replay/model.ts'
import { replayElement } from './replay-element.ts'

/**
 * Makes a page's figures respond to its reader, now and whenever one is added later. It may be called again. On a
 * server, or in a browser that is too old, it does nothing.
 */
export function defineElements(): void {
  if (!globalThis.document?.adoptedStyleSheets || customElements.get(REPLAY_ELEMENT)) return
  customElements.define(REPLAY_ELEMENT, replayElement())
}
