import { parseTiles } from '@tilemark/core'
import { VIEWS, type View } from '../body/options.ts'
import type { JudgedHand, Judgement, Result } from '../evaluate/types.ts'
import { asDrawn, groupsOf, writeGroups } from '../layout.ts'
import { capitalize, ENGLISH } from '../text/english.ts'
import { JAPANESE } from '../text/japanese.ts'
import type { Phrases } from '../text/phrases.ts'
import { speakHand } from '../text/spoken.ts'
import type { Language } from '../types.ts'
import { tellComparison } from './compare.ts'
import { tellDiscards } from './discards.ts'
import { tellKans } from './kan.ts'
import { pictureOf, type Drawing } from './picture.ts'
import { toned, type Block, type Telling } from './report.ts'
import { tellScore } from './score.ts'
import { situationBlocks, situationText } from './situation.ts'
import { valueLine } from './value.ts'
import { tellWaits } from './waits.ts'

export const PHRASES: Readonly<Record<Language, Phrases>> = { en: ENGLISH, ja: JAPANESE }

export interface Report extends Telling {
  /** Absent for a value, which is only its `brief`. */
  readonly drawing?: Drawing
  /** The situation that a score assumed, in a few words. */
  readonly situation?: string
}

function tell(view: View, judgement: Judgement, say: Phrases): Telling {
  const { score, progress, discards, kans, situation } = judgement
  switch (view) {
    case 'score':
      return tellScore(score!, situation, say)
    case 'waits':
      return tellWaits(progress!, situation, say)
    case 'discards':
      return tellDiscards(discards!, say)
    case 'kan':
      return tellKans(kans!, situation, say)
    default:
      return { brief: valueLine(view, judgement, say), blocks: [] }
  }
}

function handDrawing(
  { layout, newTile, judgements: [{ situation }] }: JudgedHand,
  view: View,
  lang: Language,
): Drawing {
  // The waits are those of the hand without its new tile.
  const tile = view === 'waits' ? undefined : newTile
  const role = situation.ron ? 'ron' : situation.tsumo ? 'tsumo' : situation.from ? 'discard' : 'draw'
  const groups = groupsOf(layout, tile)
  return { groups, label: speakHand(layout, lang, tile ? { tile, role } : undefined), notation: writeGroups(groups) }
}

/** A hand that is checked but only drawn. With `show=river`, its `discards=` lie under it. */
function reportTiles(judged: JudgedHand, view: View, lang: Language): Report {
  const [first, ...others] = judged.judgements
  const { discards, ...situation } = first.situation
  const drawing = handDrawing(judged, view, lang)
  if (view !== 'river' || !discards)
    return { drawing, brief: [], blocks: situationBlocks(judged, PHRASES[lang], false) }
  const river = { groups: [asDrawn(parseTiles(discards).tiles)], river: true }
  const facts = situationBlocks({ ...judged, judgements: [{ ...first, situation }, ...others] }, PHRASES[lang], false)
  return {
    drawing,
    brief: [{ groups: river.groups }],
    blocks: [
      ...facts,
      { kind: 'note', line: [capitalize(PHRASES[lang].tileLists.discards)] },
      { kind: 'text', line: [river] },
    ],
  }
}

/** Waits and kans are about a hand that has not won yet, even where its example goes on to win. */
function beforeTheWin(judged: JudgedHand): JudgedHand {
  const [first, ...others] = judged.judgements
  const { ron, tsumo, ...situation } = first.situation
  if (!ron && !tsumo) return judged
  return { ...judged, newTile: undefined, judgements: [{ ...first, situation, score: undefined }, ...others] }
}

/** All that a result has to say, for any output. */
export function reportOf({ view, tiles, judged: stated }: Result, lang: Language): Report {
  if (!stated) return { drawing: pictureOf(tiles, lang, view === 'river'), brief: [], blocks: [] }
  const judged = view === 'waits' || view === 'kan' ? beforeTheWin(stated) : stated
  if (view === 'tiles' || view === 'river') return reportTiles(judged, view, lang)

  const say = PHRASES[lang]
  const { judgements } = judged
  const tellOne = (judgement: Judgement): Telling => tell(view, judgement, say)
  const { brief, blocks } =
    judgements.length > 1 ? tellComparison(judgements, view, tellOne, say) : tellOne(judgements[0])
  const { score, progress } = judgements[0]
  const scored = view === 'waits' ? progress!.waits.some(({ ron }) => ron) : score !== undefined && view !== 'discards'
  const situation = scored ? situationText(judged, say) : undefined
  if (VIEWS[view] === 'value') return { brief, blocks: [], situation }

  const facts: Block[] = situationBlocks(judged, say, scored)
  const aside = view === 'score' ? [toned('muted', say.bracket(situation!))] : []
  return {
    drawing: handDrawing(judged, view, lang),
    brief: [...brief, ...aside],
    blocks: [...facts, ...blocks],
    situation,
  }
}
