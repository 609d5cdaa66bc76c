// What a search depends on, as text. Searches with the same key are the same, however their tags were written.
import type { Setting } from '../situation/setting.ts'
import type { Start } from './start.ts'

/** The rules that no payment in a search meets. One that is missing here only keeps two rulesets from sharing. */
// prettier-ignore
const UNMET_RULES: readonly string[] = [
  'allowIppatsu', 'rinshanFu', 'renhouValue', 'nagashiMangan', 'paoSuukantsu', 'paoScope', 'paoHonba', 'honbaPoints',
  'kokushiRobsKan', 'kanInRiichi', 'fifthCopyInKan', 'fifthCopyWaits', 'illegalKan', 'chomboPoints', 'chomboMangan',
  'ties', 'lastRound', 'playsOnBelow', 'dealerStops', 'bust', 'kuikae', 'startPoints', 'dealerRepeats', 'abortiveDraws',
  'multipleRon', 'multipleRonBonus', 'leftoverSticks', 'returnPoints', 'uma', 'rounding',
]

function rulesMet({ rules, seat, round }: Setting): unknown[] {
  return Object.entries(rules).filter(
    ([name]) => !UNMET_RULES.includes(name) && (name !== 'doubleWindFu' || seat === round),
  )
}

export interface Keys {
  /** All that decides which hands are searched. */
  readonly hands: string
  /** That, and all that decides what a win is paid. */
  readonly figures: string
}

export function keysOf({ position, first, unseen, gone, draws, cuts, outlook }: Start): Keys {
  const { hand, setting } = position
  const { rules, seat, round, dora, doraIndicator, kita, doubleRiichi } = setting
  // A finished hand with no yaku is played on, and only an open one can lack a yaku.
  const yaku = (hand.closed && !outlook) || [seat, round, rules.openTanyao, rules.players]
  const hands = JSON.stringify([first, unseen, gone, draws, hand.melds, yaku, cuts, !outlook])
  const meldedReds = hand.reds - hand.heldReds
  const paid = [seat, round, dora, doraIndicator, kita, doubleRiichi, meldedReds, rulesMet(setting), outlook]
  return { hands, figures: hands + JSON.stringify(paid) }
}
