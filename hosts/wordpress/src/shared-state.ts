import { wp } from './wordpress.ts'

/** A value that code outside React sets, and components show. */
export class SharedState<Value> {
  value: Value
  readonly #listeners = new Set<(value: Value) => void>()

  constructor(initial: Value) {
    this.value = initial
  }

  set(value: Value): void {
    this.value = value
    for (const listener of this.#listeners) listener(value)
  }

  /** A React hook: the component is rendered again whenever the value changes. */
  use(): Value {
    const [, setShown] = wp.element.useState(this.value)
    wp.element.useEffect(() => {
      this.#listeners.add(setShown)
      setShown(this.value)
      return () => void this.#listeners.delete(setShown)
    }, [])
    return this.value
  }
}
