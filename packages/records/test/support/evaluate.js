import { evaluateTags, toJson } from '@tilemark/mjt'
import { readRecord } from '@tilemark/records'

export function evaluate(body) {
  return toJson(evaluateTags([{ body, form: 'block' }])[0])
}

export function bodiesOf(input) {
  return readRecord(input).rounds.flatMap(({ wins }) => wins.map(({ body }) => body))
}

export function withoutClaims(body) {
  return body.replace(/ \| (?:expect|yaku)=[^|]*[^| ]/g, '')
}
