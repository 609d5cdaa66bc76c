import { decodeText, type Span } from '@tilemark/shared'
import { evaluate, parse, type MemberNode, type ValueNode } from '@humanwhocodes/momoa'
import { nodeModules } from '../files/node.ts'
import { badSetting, NO_SETTINGS, NOWHERE, readLayer, type SettingsLayer } from './layer.ts'

const refuse = (message: string, span: Span): SettingsLayer => ({
  settings: {},
  diagnostics: [badSetting(message, span)],
})

/** Reads a config file afresh, so a dev server or an editor sees each change. Paths in it are from its folder. */
export function readConfig(file: string): SettingsLayer & { readonly text: string } {
  const node = nodeModules()
  let text: string
  try {
    if (!node) throw new Error('there are no files here')
    text = decodeText(node.fs.readFileSync(file))
  } catch (error) {
    return { ...refuse(`Can't read the settings: ${(error as Error).message}.`, NOWHERE), text: '' }
  }
  const { settings, diagnostics } = parseConfig(text)
  if (!settings.images) return { settings, diagnostics, text }
  const directory = node.path.resolve(node.path.dirname(file), settings.images.directory)
  return { settings: { ...settings, images: { ...settings.images, directory } }, diagnostics, text }
}

function parseConfig(text: string): SettingsLayer {
  if (text.trim() === '') return NO_SETTINGS
  let root: ValueNode
  let data: unknown
  try {
    root = parse(text, { mode: 'jsonc', allowTrailingCommas: true }).body
    data = evaluate(root)
  } catch (error) {
    const { message, offset = 0 } = error as Error & { offset?: number }
    const reason = message.replace(/ \(\d+:\d+\)$/, '')
    const advice = `This is not JSON: ${reason} Write it like { "rules": "tenhou", "numerals": true }.`
    const span = { start: Math.min(offset, text.length), end: Math.min(offset + 1, text.length) }
    return refuse(advice, span)
  }
  // In a comment, such bytes do no harm.
  if (JSON.stringify(data).includes('\uFFFD')) {
    const span = { start: text.lastIndexOf('\uFFFD'), end: text.lastIndexOf('\uFFFD') + 1 }
    return refuse('This file is not in UTF-8. Save it as UTF-8.', span)
  }
  return readLayer(data, (keys) => spanOf(root, keys))
}

/** The deepest member that the keys lead to. */
function spanOf(root: ValueNode, keys: readonly string[]): Span {
  let value = root
  let { loc } = root
  for (const key of keys) {
    const member: MemberNode | undefined =
      value.type === 'Object' ? value.members.findLast(({ name }) => 'value' in name && name.value === key) : undefined
    if (!member) break
    ;({ value, loc } = member)
  }
  return { start: loc.start.offset, end: loc.end.offset }
}
