/** Full-width and capital letters as plain ones. */
export function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase()
}

/** A word without what people vary, so that `Double Riichi`, `double_riichi` and `doubleRiichi` are one. */
export function squash(text: string): string {
  return fold(text)
    .normalize('NFD')
    .replace(/[\s_.'’\p{Pd}\u0300-\u036f\u200b-\u200d\u2060]/gu, '')
}

export function camelCase(name: string): string {
  return name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())
}

export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)
}
