import { discards, shanten as shantenOf, type Discard } from '@tilemark/core'
import { capitalize } from '../languages/capitalize.ts'
import type { Phrases } from '../languages/phrases.ts'
import { tileString } from '../layout.ts'
import { betweenTurns } from '../position/situation.ts'
import { cell, tiles, tilesBySuit, toned, type Line, type Telling } from '../report/model.ts'
import { defineView } from './view.ts'

interface DiscardChoices {
  readonly shanten: number
  readonly choices: readonly Discard[]
}

function tellDiscards({ shanten, choices }: DiscardChoices, say: Phrases): Telling {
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
      [tilesBySuit(choice.improving)],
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

export const discardsView = defineView({
  name: 'discards',
  form: 'figure',
  needs: 'hand',
  misfit: ({ hand, discarding }) =>
    discarding
      ? undefined
      : `This hand has ${hand.size} tiles, so it has none to discard. Add a tile or draw=, or write show=waits.`,
  ask: ({ discarding, situation }): DiscardChoices => {
    const quiet = betweenTurns(situation)
    return { shanten: shantenOf(discarding!, quiet), choices: discards(discarding!, quiet) }
  },
  tell: (answer, { say }) => tellDiscards(answer, say),
  json: ({ shanten, choices }) => ({
    shanten,
    improving: tileString(shanten < 0 ? [] : (choices[0]?.improving ?? [])),
    discards: choices.map((choice) => ({ ...choice, improving: tileString(choice.improving) })),
  }),
  suggest: ({ shanten }) => [`shanten=${shanten}`],
})
