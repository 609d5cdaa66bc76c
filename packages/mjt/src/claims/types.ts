import type { Limit, Span, Tile, Wind, YakuId } from '@tilemark/core'

/** One statement inside `expect=`. */
export type Expectation =
  | { readonly about: 'han' | 'fu' | 'points' | 'all' | 'yakuman'; readonly value: number }
  | { readonly about: 'split'; readonly low: number; readonly high: number }
  | { readonly about: 'limit'; readonly limit: Limit }
  | { readonly about: Verdict }

export type Verdict =
  'counted-yakuman' | 'no-yaku' | 'incomplete' | 'furiten' | 'not-furiten' | 'tenpai' | 'noten' | 'legal' | 'illegal'

/** One item of `yaku=`: a yaku, any value triplet, or a wind's triplet. */
export interface ClaimedYaku {
  readonly yaku: YakuId | 'yakuhai' | Wind
  readonly han?: number
}

/** An author's statement. Its span is the option's value. */
export type Claim = { readonly text: string; readonly span: Span } & (
  | { readonly option: 'expect'; readonly expectations: readonly Expectation[] }
  | { readonly option: 'yaku'; readonly list: readonly ClaimedYaku[] }
  | { readonly option: 'waits'; readonly tiles: readonly Tile[] }
  | { readonly option: 'shanten'; readonly shanten: number }
)
