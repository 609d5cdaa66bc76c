/** Text for an element or a double-quoted attribute, in HTML or XML. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
}

/** Enough for our own trees: `strokeLineCap` is `stroke-linecap`. The full table of names would add 5 kB. */
export function attributeName(property: string): string {
  if (property === 'className') return 'class'
  if (property === 'colSpan') return 'colspan'
  if (['viewBox', 'textLength', 'lengthAdjust'].includes(property)) return property
  return property.replace(/[A-Z]/, '-$&').toLowerCase()
}
