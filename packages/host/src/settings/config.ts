import { decodeText, type Span } from '@tilemark/shared'
import { evaluate, parse, type MemberNode, type ValueNode } from '@humanwhocodes/momoa'
import { LineIndex } from '../positions/line-index.ts'
import { nodeModules } from '../files/node.ts'
import { readLayer, settingsProblem, type SettingsLayer } from './layer.ts'

/** Reads a config file afresh, so a dev server or an editor sees each change. Paths in it are from its folder. */
export function readConfig(file: string): SettingsLayer {
  const node = nodeModules()
  let text: string
  try {
    if (!node) throw new Error('there are no files here')
    text = decodeText(node.fs.readFileSync(file))
  } catch (error) {
    const message = `Can't read the settings: ${(error as Error).message}.`
    const source = { file, lines: new LineIndex('') }
    return { settings: {}, problems: [settingsProblem(message, { start: 0, end: 0 }, source)] }
  }
  const { settings, problems } = parseConfig(text, file)
  if (!settings.images) return { settings, problems }
  const directory = node.path.resolve(node.path.dirname(file), settings.images.directory)
  return { settings: { ...settings, images: { ...settings.images, directory } }, problems }
}

function parseConfig(text: string, file: string): SettingsLayer {
  if (text.trim() === '') return { settings: {}, problems: [] }
  const source = { file, lines: new LineIndex(text) }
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
    return { settings: {}, problems: [settingsProblem(advice, span, source)] }
  }
  // In a comment, such bytes do no harm.
  if (JSON.stringify(data).includes('\uFFFD')) {
    const span = { start: text.lastIndexOf('\uFFFD'), end: text.lastIndexOf('\uFFFD') + 1 }
    return { settings: {}, problems: [settingsProblem('This file is not in UTF-8. Save it as UTF-8.', span, source)] }
  }
  return readLayer(data, source, (keys) => spanOf(root, keys))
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
