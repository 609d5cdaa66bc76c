import { RecordError } from '../error.ts'
import type { Log } from '../game/log.ts'
import { readJson } from '../input/json.ts'
import { isLink, jsonOfLinks } from '../input/links.ts'
import { fieldsOf, isFields } from './fields.ts'
import { readMjai } from './mjai.ts'
import { readMjlog } from './mjlog.ts'
import { readPaipu } from './paipu.ts'
import { readTenhouJson } from './tenhou-json.ts'

const NO_RECORD =
  "This is not a game record. Tilemark reads Tenhou's mjlog, tenhou.net/6 JSON and its links, mjai and paipu."

function readJsonGames(text: string, log: Log): void {
  const { values, cut } = readJson(text)
  if (values.some((value) => isFields(value) && (value.type === 'start_game' || value.type === 'start_kyoku'))) {
    return readMjai(values, log)
  }
  if (!values.some((value) => isFields(value) && Array.isArray(value.log))) {
    throw new RecordError(cut ? 'This is not a game record, or it is cut off before its first round ends.' : NO_RECORD)
  }
  for (const [index, value] of values.entries()) {
    const game = fieldsOf(value, 'a game')
    // A paipu's round begins with an event, and Tenhou's with a list.
    const read = isFields((game.log as unknown[][] | undefined)?.[0]?.[0]) ? readPaipu : readTenhouJson
    read(game, log)
    log.endGame(!cut || index < values.length - 1)
  }
}

/** Tells the format by the content, since records go by many file names. */
export function readGames(content: string, log: Log): void {
  const text = content.trim()
  if (isLink(text)) readJsonGames(jsonOfLinks(text).trim(), log)
  else if (text[0] === '{' || text[0] === '[') readJsonGames(text, log)
  else if (text.includes('<mjloggm')) readMjlog(text, log)
  else if (text.startsWith('PK\x03\x04'))
    throw new RecordError('This is a zip archive, not a game record. Unpack it first.')
  else throw new RecordError(text === '' ? 'This is not a game record: it is empty.' : NO_RECORD)
}
