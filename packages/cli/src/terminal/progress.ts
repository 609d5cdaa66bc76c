import { printable } from '@tilemark/shared'
import type { Output } from './output.ts'

const QUIET_MS = 500
const TERMINAL_STEP_MS = 100
const LOG_STEP_MS = 3000
/** A file this large takes long enough to be announced at once. */
const LARGE_BYTES = 500_000

/** Says how far a long run has come: one changing line on a terminal, and a line now and then in a log. */
export class Progress {
  readonly #out: Output
  readonly #verb: string
  readonly #total: number
  #begun = 0
  #name = ''
  #due: number
  #shown = false

  constructor(out: Output, verb: string, total: number) {
    this.#out = out
    this.#verb = verb
    this.#total = total
    this.#due = Date.now() + (out.isTerminal ? QUIET_MS : LOG_STEP_MS)
  }

  async begin(name: string, bytes: number): Promise<void> {
    this.#begun++
    this.#name = name
    if (Date.now() >= this.#due || bytes >= LARGE_BYTES) await this.#show('')
  }

  /** Says how far the file that was begun last has come. */
  async reach(tag: number, tags: number): Promise<void> {
    if (Date.now() >= this.#due) await this.#show(`, tag ${tag} of ${tags}`)
  }

  async #show(detail: string): Promise<void> {
    const out = this.#out
    this.#due = Date.now() + (out.isTerminal ? TERMINAL_STEP_MS : LOG_STEP_MS)
    const line = `${this.#verb} ${this.#begun} of ${this.#total}: ${printable(this.#name)}${detail}`
    this.#shown = out.isTerminal
    // The line is drawn with wrapping off, since only one row can be erased.
    await out.write(out.isTerminal ? `\r\x1b[K\x1b[?7l${line}\x1b[?7h` : `${line}\n`)
  }

  /** Makes room for other text. */
  async clear(): Promise<void> {
    if (this.#shown) await this.#out.write('\r\x1b[K')
    this.#shown = false
  }
}
