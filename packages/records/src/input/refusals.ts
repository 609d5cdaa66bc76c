// What people take for a record, and Tilemark doesn't read. A refusal names it, and says what to use instead.

const CONVERT = 'Save the game as tenhou.net/6 JSON with a converter, and use that file.'
const READ =
  "Tilemark reads Tenhou's mjlog, tenhou.net/6 JSON and its links, Mahjong Soul's decoded JSON, Mortal's reports, mjai and paipu."

type Unread = readonly (readonly [sign: RegExp, message: string])[]

const BINARY: Unread = [
  // eslint-disable-next-line no-control-regex
  [/^PK\x03\x04/, 'This is a zip archive, not a game record. Unpack it first.'],
  // The second form is the first in base64, as a JSON that is half decoded has it.
  [/lq\.GameDetailRecords|ChUubHEuR2FtZURldGFpbFJlY29yZH/, `This Mahjong Soul record is not decoded. ${CONVERT}`],
]

/** The first sign that the text has decides. */
const UNREAD: Unread = [
  [/^$/, 'This is not a game record: it is empty.'],
  [/"hand(?:Event)?Record"/, `This is a Riichi City record, which Tilemark doesn't read. ${CONVERT}`],
  [/UMP_PLAYER|"cmd": ?"kyokustart"/, `This is from M.League's viewer, which Tilemark doesn't read. ${CONVERT}`],
  [/"publicObservation"/, "This is Mjx's JSON, which Tilemark doesn't read. Use the mjlog that it was made from."],
  [
    /"naga_types"|\bnagaTypes\b/,
    "This is a NAGA report, which Tilemark doesn't read. Use the record that was reviewed.",
  ],
  [/\ballActions = \[/, "This is mjai's viewer page. Use the .mjson file that it was made from."],
  [/\bActionNewRound\b/, `These are Mahjong Soul's messages to one player, which Tilemark doesn't read. ${CONVERT}`],
  [
    /^[^{[][^]*(?:"log": ?\[|"start_kyoku"|RecordNewRound")/,
    'Other text, such as a comment or a code fence, stands before the JSON. Keep only the JSON.',
  ],
  ...BINARY,
  [/[?&]paipu=/, `A Mahjong Soul link holds only the game's id. ${CONVERT}`],
  [/mjai\.ekyu\.moe\//, "A link to Mortal's report holds no game. Download the report's JSON, and use that file."],
  [
    /^(?:https?:\/\/|tenhou\.net\/|#json=)/i,
    'This link holds no game. Use a tenhou.net/6 link with #json= in it, or download the record and use the file.',
  ],
]

/** Why bytes that are no text in an encoding are refused. */
export function refusalOfBytes(bytes: Uint8Array, encoding = 'UTF-8'): string {
  const text = new TextDecoder().decode(bytes)
  const otherwise = `This is not text in ${encoding}. Save the record as UTF-8, or name its encoding, as in mjt import --encoding shift_jis.`
  return BINARY.find(([sign]) => sign.test(text))?.[1] ?? otherwise
}

/** Why a text that no format takes is refused. */
export function refusalOf(text: string): string {
  // As in `https://tenhou.net/0/?log=2026010100gm-0009-0000-00000000`.
  const id = /[?&](?:log=)?(\d{10}gm-[\w-]{1,40})/.exec(text)?.[1]
  if (id !== undefined || /tenhou\.net\/\d\/\?log=/.test(text)) {
    const address = `https://tenhou.net/0/log/?${id ?? 'ID'}`
    return `A ?log= link holds only the game's id, and Tilemark makes no request. Download ${address} as a file, and use that.`
  }
  return UNREAD.find(([sign]) => sign.test(text))?.[1] ?? `This is not a game record. ${READ}`
}
