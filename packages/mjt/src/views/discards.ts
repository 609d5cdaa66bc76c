import type { DiscardChoices } from '../evaluate/types.ts'
import { capitalize } from '../text/english.ts'
import type { Phrases } from '../text/phrases.ts'
import { cell, tiles, toned, type Line, type Telling } from './report.ts'
import { improvingLine } from './waits.ts'

export function tellDiscards({ shanten, choices }: DiscardChoices, say: Phrases): Telling {
  const first = choices[0]
  const best = choices.filter((choice) => choice.shanten === first?.shanten && choice.left === first.left)
  const advice: Line =
    first && shanten >= 0
      ? [say.comma, say.bestDiscard, ' ', tiles(best.map(({ tile }) => tile)), say.bracket(say.tileCount(first.left))]
      : []
  const rows = choices.map((choice) => {
    const emphasis = (text: string): Line => [best.includes(choice) ? toned('strong', text) : text]
    return [
      cell(tiles([choice.tile])),
      [emphasis(choice.shanten === 0 ? say.shanten(0) : String(choice.shanten))],
      [improvingLine(choice.improving)],
      [emphasis(String(choice.left))],
    ]
  })
  const { discard, shanten: distance, improving, left } = say.headings
  return {
    brief: [say.shanten(shanten), ...advice],
    blocks: [
      { kind: 'headline', line: [toned('strong', capitalize(say.shanten(shanten))), ...advice] },
      { kind: 'table', head: [discard, distance, improving, left], rows, endsInNumbers: true },
    ],
  }
}
