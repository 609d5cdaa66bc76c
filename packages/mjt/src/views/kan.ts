import { ruleset, type KanVerdict, type Situation, type Tile } from '@tilemark/core'
import { capitalize } from '../languages/capitalize.ts'
import type { Phrases } from '../languages/phrases.ts'
import { kansOf } from '../position/kans.ts'
import { beforeTheWin, type JudgedKan } from '../position/position.ts'
import { KAN } from '../position/situation-options.ts'
import type { Comparable } from '../report/compare.ts'
import {
  joined,
  sets,
  tiles,
  toned,
  type Block,
  type Cell,
  type Inline,
  type Line,
  type Telling,
} from '../report/model.ts'
import { defineView } from './view.ts'

type Camp = keyof Phrases['camps']

function verdictWord({ legal }: KanVerdict, say: Phrases): Inline {
  return legal ? toned('good', say.legal) : toned('bad', say.illegal)
}

function reasonText({ reason }: KanVerdict, say: Phrases): string {
  return reason ? say.bracket(say.kanRefusals[reason]) : ''
}

function subject({ type, tile }: KanVerdict, say: Phrases, capital: boolean): Line {
  return [capital ? capitalize(say.kanTypes[type]) : say.kanTypes[type], ' ', tiles([tile]), say.colon]
}

/** The lost wait, reading or yaku, in tiles. */
function evidence(verdict: KanVerdict, say: Phrases): Line[] {
  const { waitsBefore, waitsAfter, lostReading, lostYaku } = verdict
  const about = (fact: keyof Phrases['evidence'], faces: readonly Tile[]): Line => [
    `${capitalize(say.evidence[fact])} `,
    faces.length > 0 ? tiles(faces) : say.bracket(say.noWaits).trim(),
  ]
  const lines: Line[] = []
  if (waitsBefore && waitsAfter) {
    const lost = waitsBefore.filter((tile) => !waitsAfter.includes(tile))
    if (String(waitsBefore) === String(waitsAfter)) lines.push(about('same', waitsBefore))
    else lines.push(about('before', waitsBefore), about('after', waitsAfter))
    if (lost.length > 0) lines.push(about('lostWaits', lost))
  }
  if (lostReading) lines.push([...about('lostReading', [lostReading.tile]), say.colon, sets(lostReading.groups)])
  if (lostYaku) {
    const names = lostYaku.yaku.map((id) => say.yakuName(id)).join(say.comma)
    lines.push([...about('lostYaku', [lostYaku.tile]), say.colon, names])
  }
  return lines
}

function explanation(verdict: KanVerdict, say: Phrases): Block[] {
  const { legal, reason, consequence, robbedBy } = verdict
  const lines = [...(reason ? [[say.sentence(say.kanRefusals[reason])]] : []), ...evidence(verdict, say)]
  const note = legal ? say.robbedBy[robbedBy] : consequence && say.consequences[consequence]
  return [
    ...lines.map((line): Block => ({ kind: 'text', line })),
    ...(note ? [{ kind: 'note', line: [note] } as const] : []),
  ]
}

function kanBrief(verdict: KanVerdict, say: Phrases): Line {
  return [...subject(verdict, say, false), verdictWord(verdict, say), reasonText(verdict, say)]
}

function tellOne(verdict: KanVerdict, say: Phrases): Telling {
  const line = [...subject(verdict, say, true), verdictWord(verdict, say)]
  return { brief: kanBrief(verdict, say), blocks: [{ kind: 'headline', line }, ...explanation(verdict, say)] }
}

/** The page's own verdict leads, and the two camps stand side by side under it. */
function tellBoth(own: KanVerdict, rival: KanVerdict, situation: Situation, say: Phrases): Telling {
  const online = ruleset(situation).kanInRiichi === 'waits'
  const verdicts: Record<Camp, KanVerdict> = online
    ? { online: own, professional: rival }
    : { online: rival, professional: own }
  const columns = (['online', 'professional'] as const).map((camp): Block[] => [
    {
      kind: 'text',
      line: [toned('strong', capitalize(say.camps[camp]) + say.colon), verdictWord(verdicts[camp], say)],
    },
    { kind: 'note', line: [say.kanTests[verdicts[camp].reason === 'loses-yaku' ? 'keepsYaku' : camp]] },
    ...explanation(verdicts[camp], say),
  ])
  const other = say.bracket(
    say.camps[online ? 'professional' : 'online'] + say.colon + (rival.legal ? say.legal : say.illegal),
  )
  const both = (capital: boolean): Line => [...subject(own, say, capital), verdictWord(own, say), other]
  return {
    brief: both(false),
    blocks: [
      { kind: 'headline', line: both(true) },
      { kind: 'columns', columns },
    ],
  }
}

function tellKans(kans: readonly JudgedKan[], situation: Situation, say: Phrases): Telling {
  if (kans.length === 0) return { brief: [say.noKans], blocks: [{ kind: 'headline', line: [capitalize(say.noKans)] }] }
  const told = kans.map(({ verdict, rival }) =>
    rival ? tellBoth(verdict, rival, situation, say) : tellOne(verdict, say),
  )
  return {
    brief: joined(
      told.map(({ brief }) => brief),
      say.semicolon,
    ),
    blocks: told.flatMap(({ blocks }) => blocks),
  }
}

function compare(kans: readonly JudgedKan[], say: Phrases): Comparable {
  const lines = kans.map(({ verdict }) => kanBrief(verdict, say))
  const rows = kans.map(({ verdict }, index): Cell[] => {
    const consequence = verdict.consequence ? [[toned('muted', say.consequences[verdict.consequence])]] : []
    return [[lines[index]!, ...evidence(verdict, say), ...consequence]]
  })
  return { brief: joined(lines, say.comma), head: [say.headings.result], rows }
}

export const kanView = defineView({
  name: 'kan',
  form: 'figure',
  uses: ['kan'],
  needs: 'hand',
  chosenBy: [KAN],
  focus: (position) => ({ ...position, kans: position.kans ?? kansOf(position) }),
  depict: beforeTheWin,
  ask: ({ kans }) => kans!,
  tell: (kans, { position, say }) => tellKans(kans, position.situation, say),
  compare: (kans, _told, say) => (kans.length > 0 ? compare(kans, say) : undefined),
})
