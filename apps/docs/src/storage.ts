// A browser may block storage or have it full, and then even naming it throws.

type Area = 'localStorage' | 'sessionStorage'

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}

export function load(area: Area, key: string): unknown {
  return attempt((): unknown => JSON.parse(globalThis[area].getItem(key) ?? '')) ?? undefined
}

/** Stores a value as JSON, or removes the key if there is none. Returns whether the browser let it. */
export function store(area: Area, key: string, value: unknown): boolean {
  const write = (): true => {
    if (value === undefined) globalThis[area].removeItem(key)
    else globalThis[area].setItem(key, JSON.stringify(value))
    return true
  }
  return attempt(write) ?? false
}

export function storedKeys(area: Area): string[] {
  return attempt(() => Object.keys(globalThis[area])) ?? []
}
