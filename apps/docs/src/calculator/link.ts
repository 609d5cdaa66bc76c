// People keep these links for ever. The parameter is the body of an mjt tag, so it is as stable as the notation.
const PARAMETER = 'mjt'

/** `?mjt=…`, or nothing for an empty body. Punctuation is escaped, since chat programs cut a link short at it. */
export function queryOf(body: string): string {
  if (body.trim() === '') return ''
  return `?${new URLSearchParams({ [PARAMETER]: body }).toString().replaceAll('%3D', '=')}`
}

export function bodyOf(query: string): string {
  return new URLSearchParams(query).get(PARAMETER) ?? ''
}
