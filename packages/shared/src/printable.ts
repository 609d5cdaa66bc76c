// Keeps an author's text from acting as a command in a terminal or a CI log.

// Control characters could move the cursor or retitle the window, and the marks of text direction could reorder a line.
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu

/**
 * GitHub Actions obeys a line that starts with `::name`, after any spaces. It and Azure Pipelines obey `##[` and
 * `##vso[` anywhere. This finds the first `:` or the `[`. In undecoded UTF-8, a space may be bytes above ASCII.
 */
const commandPattern = (name: string): RegExp =>
  new RegExp(String.raw`:(?=:${name})(?<=^(?:[^\S\r\n]|[\x80-\xff])*:)|\[(?<=##(?:vso)?\[)`, 'gim')

const ANY_COMMAND = /* @__PURE__ */ commandPattern('')
/** A line of a page's CSS may start with `::before`, so in a page GitHub's commands are found by name. */
const NAMED_COMMAND = /* @__PURE__ */ commandPattern(
  '(?:add-mask|add-matcher|add-path|debug|echo|endgroup|error|group|internal-set-repo-path|notice|remove-matcher|save-state|set-env|set-output|stop-commands|warning)[ :]',
)

/** Lines for a log, with a backslash in whatever a CI runner would take for a command. */
export function withoutCommands(text: string): string {
  return text.replace(ANY_COMMAND, '\\$&')
}

/** An author's text as one harmless line. */
export function printable(text: string): string {
  return withoutCommands(text.replace(UNSAFE, (char) => (/\s/.test(char) ? ' ' : '\uFFFD')))
}

/** JSON on one line, with the same characters escaped. */
export function printableJson(value: unknown): string {
  const escape = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(value).replace(UNSAFE, escape).replace(ANY_COMMAND, escape)
}

/** HTML or SVG, with a character reference in each command. */
export function printableMarkup(markup: string): string {
  return markup.replace(NAMED_COMMAND, (char) => `&#${char.charCodeAt(0)};`)
}
