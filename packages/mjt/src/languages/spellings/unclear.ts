import { Lexicon } from './lexicon.ts'
import type { Unclear } from './spellings.ts'

const REASONS: Readonly<Record<Unclear, string>> = {
  'all-last': 'Which round is the last depends on the game. Name it, as in round=S4.',
  away: 'Some count "away" from tenpai, and some from a win. Write the shanten, as in 1-shanten.',
  red: 'It may be the red dragon or a red five. Write chun or aka-dora.',
  'no-yaku-itself': 'It says how the hand was played, and gives no han. Leave it out.',
  'local-yaku': 'No ruleset here scores it as a yaku of a winning hand.',
}

const UNCLEAR = /* @__PURE__ */ new Lexicon(({ unclear }) => [unclear])

/** Why a word that players do use can't be read, if it is one of these kinds. */
export function whyUnclear(word: string, kinds: readonly Unclear[]): string | undefined {
  const kind = UNCLEAR.find(word) as Unclear | undefined
  return kind && kinds.includes(kind) ? REASONS[kind] : undefined
}
