// People keep these links for ever. A draft goes in the fragment, which no server sees or cuts short.

/** `#draft=…&end`. A link that has lost its `end` was cut short on its way. */
export function fragmentOf(draft: string): string {
  return `#${new URLSearchParams({ draft })}&end`
}

export function draftIn(fragment: string): { readonly text: string; readonly whole: boolean } | undefined {
  const parameters = new URLSearchParams(fragment.slice(1))
  const text = parameters.get('draft')
  // The editor has one kind of line end, and would take any other for an edit.
  return text === null ? undefined : { text: text.replace(/\r\n?/g, '\n'), whole: parameters.has('end') }
}
