import { RecordError } from '../error.ts'
import type { Log } from '../game/log.ts'
import { readJson, type JsonValues } from '../input/json.ts'
import { hasLinks, readLinks } from '../input/links.ts'
import { refusalOf } from '../input/refusals.ts'
import { fieldsOf, isFields, type Fields } from './fields.ts'
import { isMjaiStart, readMjai } from './mjai.ts'
import { readMjlog } from './mjlog.ts'
import { isPaipu, readPaipu } from './paipu.ts'
import { isReport, readReport } from './report.ts'
import { isSoulRecord, readSoul } from './soul.ts'
import { readTenhouJson } from './tenhou-json.ts'

interface Format {
  readonly is: (game: Fields) => boolean
  /** Reads the game into the log, and ends it. */
  readonly read: (game: Fields, log: Log, isWhole: boolean) => void
}

/** The formats in which a game is one JSON object. */
const FORMATS: readonly Format[] = [
  { is: isReport, read: readReport },
  { is: isPaipu, read: readPaipu },
  { is: isSoulRecord, read: readSoul },
  { is: ({ log }) => Array.isArray(log), read: readTenhouJson },
]

/** `{"` or `[[`, where a post might start with a Markdown link's `[East 1]`. */
const JSON_START = /^(?:\{\s*"|\[\s*[[{"])/
/** A link that names a game on Tenhou or Mahjong Soul, and doesn't hold it. */
const LINK_TO_GAME = /[?&](?:log=\d{10}gm|paipu=)/

function formatOf(value: unknown): Format | undefined {
  return isFields(value) ? FORMATS.find(({ is }) => is(value)) : undefined
}

function readJsonGames({ values, cut }: JsonValues, text: string, log: Log): void {
  if (values.some(isMjaiStart)) return readMjai(values, log)
  if (values.length > 0 && values.every((value) => typeof value === 'string')) return readGames(values.join('\n'), log)
  // Mahjong Soul's steps may be listed with no game round them.
  const games = values.some(formatOf) ? values : [{ records: values }]
  if (!games.some(formatOf)) {
    throw new RecordError(
      cut ? 'This is not a game record, or it is cut off before its first round ends.' : refusalOf(text),
    )
  }
  for (const [index, value] of games.entries()) {
    const read = formatOf(value)?.read ?? readTenhouJson
    read(fieldsOf(value, 'a game'), log, !cut || index < games.length - 1)
  }
}

/** Tells the format by the content, since records go by many file names. */
export function readGames(content: string, log: Log): void {
  const text = content.trim()
  if (!JSON_START.test(text) && hasLinks(text)) {
    for (const link of readLinks(text)) readJsonGames(link, text, log)
    if (LINK_TO_GAME.test(text)) log.warnings.push("Links that hold only a game's id are left out.")
  } else if (text[0] === '{' || text[0] === '[') readJsonGames(readJson(text), text, log)
  else if (text.includes('<mjloggm')) readMjlog(text, log)
  else throw new RecordError(refusalOf(text))
}
