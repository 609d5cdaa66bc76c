/** By name, since a line of a page's own CSS may start with `::` too. */
const GITHUB_COMMANDS =
  'add-mask|add-matcher|add-path|debug|echo|endgroup|error|group|internal-set-repo-path|notice|remove-matcher|save-state|set-env|set-output|stop-commands|warning'
/** In bytes: any space at a line's start counts, and those of UTF-8 are made of bytes above ASCII. */
const COMMAND = new RegExp(
  String.raw`:(?=:(?:${GITHUB_COMMANDS})[ :])(?<=^[ \t\v\f\x80-\xff]*:)|\[(?<=##(?:vso)?\[)`,
  'gim',
)

/** A piece of a page that may go to a CI log. A character reference keeps its text from reading as a command there. */
export function forLog(piece: string | Uint8Array): Uint8Array {
  const bytes = Buffer.from(piece).toString('latin1')
  return Buffer.from(
    bytes.replace(COMMAND, (char) => `&#${char.charCodeAt(0)};`),
    'latin1',
  )
}
