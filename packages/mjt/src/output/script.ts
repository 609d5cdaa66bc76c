// What a page needs for its figures to respond to a reader.
import { kindOf } from '@tilemark/core'
import type { Element } from 'hast'
import { tileName } from '../art/definitions.ts'
import { element, use } from '../art/svg.ts'
import type { Display } from '../evaluate/types.ts'
import { BACK } from '../replay/frames.ts'
import { REPLAY_ELEMENT, type Playback } from '../replay/model.ts'
import { h, type Content } from './hast.ts'
import { SCRIPT_CODE } from './script-code.ts'

/** Brings into the page's sprite what a step shows, and the still table and the list of moves may not. */
function spareFaces({ changes }: Playback, numerals: boolean): Element {
  const all = Object.values(changes)
  const standing = all.flatMap(({ dora = [], hands = {} }) => [...dora, ...Object.values(hands).flat()])
  const lying = all.flatMap(({ melds = [] }) => melds.flat()).filter(({ pose }) => pose !== 'upright')
  const names = [
    ...[BACK, 'mark', 'mark-side', 'called', 'called-side'],
    ...standing.map((face) => tileName(face, false, numerals)),
    ...lying.flatMap(({ face }) => [face, kindOf(face)]).map((face) => tileName(face, true, numerals)),
  ]
  const uses = Array.from(new Set(names), (name) => use(name))
  return element('svg', { width: 0, height: 0, ariaHidden: 'true', style: 'position:absolute' }, uses)
}

/** With the script, `table` gives way to one that moves, and `result` is folded under it. */
export function replayElement(replay: Playback, { lang, numerals }: Display, table: Content, result: Content): Element {
  const properties = { dataReplay: JSON.stringify(replay), dataNumerals: numerals ? '' : undefined }
  return h(REPLAY_ELEMENT, { ...properties, lang, style: 'display:block' }, [
    table,
    ' ',
    result,
    spareFaces(replay, numerals),
  ])
}

function needsScript({ tagName, children }: Element): boolean {
  if (tagName === 'svg') return false
  return tagName === REPLAY_ELEMENT || children.some((child) => child.type === 'element' && needsScript(child))
}

export function scriptFor(trees: readonly Element[]): Element | undefined {
  return trees.some(needsScript) ? h('script', {}, [SCRIPT_CODE]) : undefined
}
