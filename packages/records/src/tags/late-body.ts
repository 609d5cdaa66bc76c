const WRITE = Symbol('write')

/** All tags share one getter. V8 keeps a getter until a full collection, and with it the game that it closes over. */
const BODY: PropertyDescriptor = {
  enumerable: true,
  configurable: true,
  get(this: { readonly [WRITE]: () => string }): string {
    return this[WRITE]()
  },
}

/** Gives a plain object a `body` that is written when it is first read. */
export function withBody<T extends object>(tag: T, write: () => string): T & { readonly body: string } {
  let body: string | undefined
  Object.defineProperty(tag, WRITE, { value: () => (body ??= write()) })
  return Object.defineProperty(tag, 'body', BODY) as T & { readonly body: string }
}
