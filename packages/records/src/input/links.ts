import { RecordError } from '../error.ts'
import { percentDecoded } from './text.ts'

const JSON_MARK = '#json='

export function isLink(text: string): boolean {
  return /^(?:https?:\/\/|tenhou\.net\/|#json=)/i.test(text)
}

function noGameIn(link: string): RecordError {
  const id = /[?&](?:log=)?(\d{10}gm-[\w-]{1,40})/.exec(link)?.[1]
  if (id !== undefined || /[?&]log=/.test(link)) {
    const address = `https://tenhou.net/0/log/?${id ?? 'ID'}`
    return new RecordError(
      `A ?log= link holds only the game's id, and Tilemark makes no request. Download ${address} as a file, and use that.`,
    )
  }
  return new RecordError(
    /[?&]paipu=/.test(link)
      ? "A Mahjong Soul link holds only the game's id. Save the game as tenhou.net/6 JSON with a converter, and use that file."
      : 'This link holds no game. Use a tenhou.net/6 link with #json= in it, or download the record and use the file.',
  )
}

function jsonIn(link: string): string {
  const start = link.indexOf(JSON_MARK)
  if (start < 0) throw noGameIn(link)
  const json = percentDecoded(link.slice(start + JSON_MARK.length))
  // The viewer's own settings may follow, as in `&ts=2`.
  const end = json.lastIndexOf('}&')
  return end < 0 || json.includes('"', end) ? json : json.slice(0, end + 1)
}

/** The JSON of tenhou.net/6 links. Review tools give one link for each round, each on its own line. */
export function jsonOfLinks(text: string): string {
  return text
    .split(/\n(?=https?:\/\/)/)
    .map((link) => jsonIn(link.trim()).replace(/[\r\n]/g, ''))
    .join('\n')
}
