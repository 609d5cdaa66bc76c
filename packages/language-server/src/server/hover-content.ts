import type { MarkupContent } from 'vscode-languageserver/node'
import type { Hover } from '../features/hover.ts'
import type { Client } from './client.ts'

/** VS Code cuts a hover's Markdown at 100,000 characters, which would lose the text after the image. */
const LONGEST_IMAGE = 90_000

/** A fence that no caption inside it can close. */
function fenced(text: string): string {
  const longest = Math.max(2, ...Array.from(text.matchAll(/`+/g), ([run]) => run.length))
  const fence = '`'.repeat(longest + 1)
  return `${fence}text\n${text}\n${fence}`
}

function image(svg: string): string {
  const data = Buffer.from(svg).toString('base64')
  return data.length > LONGEST_IMAGE ? '' : `![Tiles](data:image/svg+xml;base64,${data})`
}

export function hoverContent({ text, svg, option }: Hover, style: Client['hover']): MarkupContent {
  const parts =
    style === 'plaintext'
      ? [option && `${option.example}: ${option.summary}.`, text]
      : [
          option && `\`${option.example}\`: ${option.summary}.`,
          style === 'images' && svg && image(svg),
          text && fenced(text),
        ]
  return { kind: style === 'plaintext' ? style : 'markdown', value: parts.filter(Boolean).join('\n\n') }
}
