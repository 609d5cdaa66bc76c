// A replay in words, for its line of commentary and for screen readers.
import type { DrawnTable, DrawnTile } from '../draw/types.ts'
import { BACK, type Step } from './frames.ts'
import type { Playback } from './model.ts'

/** One pass, so that a player's name is never read as a pattern. */
export function fill(sentence: string, ...values: readonly (string | number)[]): string {
  return sentence.replace(/\$(\d)/g, (_, place: string) => String(values[Number(place) - 1]))
}

export function speakStep({ seats, words, faces }: Playback, step: Step, isHidden: boolean): string {
  const { seat, act, face, dora, said } = step
  if (!act && !step.melds) return said!
  const sentence = act === 'd' && (isHidden || face === BACK) ? words.hiddenDraw : act && words[act]
  const move = sentence ? fill(sentence, seats[seat]!.name, faces[face]!) : said!
  return dora ? move + words.stop + words.dora + words.colon + faces[dora.at(-1)!] : move
}

/** It is made from the drawing, so it names no tile that is face down. */
export function speakTable({ words, faces }: Playback, { round, counters, dora, seats }: DrawnTable): string {
  const list = (label: string, tiles: readonly DrawnTile[]): string => {
    const names = tiles.flatMap(({ face }) => (face === BACK ? [] : (faces[face] ?? [])))
    return names.length > 0 ? label + words.colon + names.join(words.comma) : ''
  }
  const parts = seats.flatMap(({ name, player, score, riichi, river, hand }) => [
    [name, player, score, riichi && words.riichi].filter(Boolean).join(words.comma),
    list(words.hand, hand.slice(0, 2).flat()),
    list(words.melds, hand.slice(2).flat()),
    list(words.discards, river),
  ])
  return [round, ...counters, list(words.dora, dora), ...parts].filter(Boolean).join(words.stop)
}
