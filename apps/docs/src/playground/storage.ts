// The text outlives a reload, or a look at the manual. A browser may refuse storage, and then it doesn't.
const KEY = 'tilemark-playground'

export function loadText(): string | undefined {
  try {
    return sessionStorage.getItem(KEY) ?? undefined
  } catch {
    return undefined
  }
}

export function saveText(text: string): void {
  try {
    sessionStorage.setItem(KEY, text)
  } catch {
    // The editor still has it.
  }
}
