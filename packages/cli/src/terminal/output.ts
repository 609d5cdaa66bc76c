import type { Writable } from 'node:stream'
import { styleText } from 'node:util'

export type Stream = Writable & { readonly isTTY?: boolean; readonly fd?: number }
export type Environment = Readonly<Record<string, string | undefined>>

type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow'

/** Standard output or standard error. */
export class Output {
  readonly #stream: Stream
  readonly fd: number | undefined
  readonly isTerminal: boolean
  readonly color: boolean
  /** Whether the reader has gone, as `head` does. That is no error, and further text is let fall. */
  closed = false

  constructor(stream: Stream, env: Environment) {
    this.#stream = stream
    this.fd = stream.fd
    this.isTerminal = stream.isTTY === true && env.TERM !== 'dumb'
    this.color = this.isTerminal && !env.NO_COLOR
    // Each write hears of its own failure. Without a listener, Node would also crash on it.
    stream.on('error', () => {})
  }

  /** Settles once the text has left, so a caller that waits never gets ahead of a slow reader. */
  write(content: string | Uint8Array): Promise<void> {
    if (this.closed || content.length === 0) return Promise.resolve()
    return new Promise((resolve, reject) => {
      this.#stream.write(content, (error?: NodeJS.ErrnoException | null) => {
        if (error) this.closed = true
        if (error && error.code !== 'EPIPE' && error.code !== 'ECONNRESET') reject(error)
        else resolve()
      })
    })
  }

  paint(style: Style, text: string): string {
    return this.color ? styleText(style, text, { validateStream: false }) : text
  }
}
