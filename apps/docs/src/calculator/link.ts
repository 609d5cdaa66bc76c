// People keep these links for ever. The parameter is the body of an mjt tag, so it is as stable as the notation.
const PARAMETER = 'mjt'
const ASIDE = 'aside'

/** `?mjt=…`, or nothing for an empty body. Punctuation is escaped, since chat programs cut a link short at it. */
export function queryOf(body: string, aside: string = ''): string {
  if (body.trim() === '') return ''
  const parameters = new URLSearchParams({ [PARAMETER]: body, ...(aside && { [ASIDE]: aside }) })
  return `?${parameters.toString().replaceAll('%3D', '=')}`
}

/** The options that are set, but that the body's question can't have. */
export function asideIn(query: string): string {
  return new URLSearchParams(query).get(ASIDE) ?? ''
}

export function bodyOf(query: string): string {
  return new URLSearchParams(query).get(PARAMETER) ?? ''
}
