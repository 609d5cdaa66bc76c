// What is kept here outlives a reload, or a look at the manual. A browser may refuse storage, and then it doesn't.

export function loadText(key: string): string | undefined {
  try {
    return sessionStorage.getItem(key) ?? undefined
  } catch {
    return undefined
  }
}

export function saveText(key: string, text: string): void {
  try {
    sessionStorage.setItem(key, text)
  } catch {
    // The page still has it.
  }
}
