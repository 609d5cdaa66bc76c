// Control characters could move the cursor or retitle the window, and the marks of text direction could reorder a line.
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu

/** GitHub Actions obeys a line that starts with `::`. It and Azure Pipelines obey `##[` and `##vso[` anywhere. */
const WORKFLOW_COMMAND = /::(?<=^[^\S\r\n]*::)|\[(?<=##(?:vso)?\[)/gim

/** Lines for a log, with a backslash in whatever a CI runner would take for a command. */
export function withoutCommands(text: string): string {
  return text.replace(WORKFLOW_COMMAND, '\\$&')
}

/** An author's text as one harmless line. */
export function printable(text: string): string {
  return withoutCommands(text.replace(UNSAFE, (char) => (/\s/.test(char) ? ' ' : '\uFFFD')))
}

/** JSON on one line, with the same characters escaped. */
export function printableJson(value: unknown): string {
  const escape = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`
  return JSON.stringify(value).replace(UNSAFE, escape).replace(WORKFLOW_COMMAND, escape)
}
