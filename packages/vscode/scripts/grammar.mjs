import { readFileSync } from 'node:fs'
import { OPTIONS } from '@tilemark/mjt'

/** The grammar of a tag's body, as JSON: syntaxes/body.json with the name of every claim written in. */
export function bodyGrammar() {
  const claims = OPTIONS.filter(({ group }) => group === 'claim').map(({ name }) => name)
  return readFileSync(new URL('../syntaxes/body.json', import.meta.url), 'utf8').replace('@CLAIMS@', claims.join('|'))
}
