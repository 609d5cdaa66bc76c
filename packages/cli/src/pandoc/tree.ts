// The little that we need of Pandoc's JSON tree. Other nodes pass through, so any version's will do.

/** An element: its type, and content whose shape follows from that. */
export interface Node {
  readonly t: string
  readonly c?: unknown
}

export interface PandocDocument {
  readonly meta: Readonly<Record<string, Node>>
  readonly blocks: Node[]
}

export type Attributes = readonly [
  id: string,
  classes: readonly string[],
  pairs: readonly (readonly [string, string])[],
]

export function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && 't' in value
}

export const str = (text: string): Node => ({ t: 'Str', c: text })

/** Text whose spaces may end a line. */
export function words(text: string): Node[] {
  return (text.match(/ +|[^ ]+/g) ?? []).map((part) => (part.startsWith(' ') ? { t: 'Space' } : str(part)))
}

export function image(url: string, alt: string, width: string): Node {
  return { t: 'Image', c: [['', ['mjt'], [['width', width]]], words(alt), [url, '']] }
}

/** What the author typed, as nearly as the tree tells: Pandoc reads quotes, `@name` and `<x>` as its own syntax. */
export function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join('')
  if (!isNode(value)) return ''
  const { t, c } = value
  const parts = c as [unknown, unknown]
  switch (t) {
    case 'Str':
    case 'MetaString':
      return c as string
    case 'Space':
      return ' '
    case 'SoftBreak':
    case 'LineBreak':
      return '\n'
    case 'Code':
    case 'Math':
    case 'RawInline':
      return parts[1] as string
    case 'Quoted':
      return (parts[0] as Node).t === 'SingleQuote' ? `'${textOf(parts[1])}'` : `"${textOf(parts[1])}"`
    case 'Cite':
      return textOf(parts[1])
    case 'Note':
      return ''
    default:
      return textOf(c)
  }
}

/** A metadata value as plain data, like front matter. */
export function dataOf({ t, c }: Node): unknown {
  if (t === 'MetaBool') return c
  if (t === 'MetaList') return (c as Node[]).map(dataOf)
  if (t !== 'MetaMap') return textOf({ t, c })
  return Object.fromEntries(Object.entries(c as Record<string, Node>).map(([key, value]) => [key, dataOf(value)]))
}
