// The types of what `toJson` gives. A field that doesn't apply is absent.
import type * as Core from '@tilemark/core'
import type { Tile, Wind } from '@tilemark/core'
import type { Diagnostic } from './types.ts'

type ScoreField = 'han' | 'fu' | 'yakuman' | 'total' | 'deltas' | keyof Core.Payment

/** A win has a `score`, whose `yaku` are absent with a `value=` that lists none. Any other hand has the reason in `noWin`. */
export interface WinJson {
  readonly score?: Pick<Core.Win, ScoreField> & Pick<Core.Settlement, 'yaku'>
  readonly noWin?: Core.NoWin['outcome']
  readonly furiten?: Core.Furiten
}

export interface WaitJson extends Core.Wait {
  readonly ron?: WinJson
  readonly tsumo?: WinJson
}

export interface ChoiceJson extends Pick<
  ResultJson,
  'shanten' | 'improving' | 'acceptance' | 'range' | 'furiten' | 'maybeFuriten'
> {
  /** In the notation: `pon 7'77z, cut 1p`. */
  readonly choice: string
  /** The chance that its discard deals in, if a seat threatens. */
  readonly danger?: number
  readonly odds?: OddsJson
}

/** A draw with what follows it. A win has only the first three fields. */
export interface DrawJson extends Pick<Core.Draw, 'tile' | 'left' | 'leadsTo'> {
  readonly discard?: Tile
  readonly improving?: string
  readonly acceptance?: { readonly kinds: number; readonly tiles: number }
  readonly furiten?: boolean
  readonly range?: Pick<Core.Range, 'ron' | 'tsumo'>
}

/** Points from all payers, or `null` where no win is enough. */
export interface NeedsJson {
  readonly ron: Readonly<Partial<Record<Wind, number | null>>>
  readonly tsumo: number | null
}

export type SafetyJson = Partial<Record<Tile, Pick<Core.TileSafety, 'class' | 'combinations' | 'dealIn'>>>

export type OddsJson = Pick<
  Core.DiscardOdds,
  'tile' | 'shanten' | 'plan' | 'riichi' | 'tenpai' | 'win' | 'dealIn' | 'points'
>

/** How a whole hand ended. `ending` is absent where its moves stop early. */
export interface ReplayJson {
  readonly ending?: Core.Ending['type']
  readonly abort?: Core.Replay['abort']
  readonly wins: readonly (Pick<Core.ReplayWin, 'seat' | 'from' | 'tile'> & WinJson)[]
  readonly tenpai?: readonly Wind[]
  /** Each seat's change from the deal, with its riichi stick. */
  readonly deltas?: readonly number[]
}

/** What the view, and the tag's win or kan, give under one ruleset. */
export interface ResultJson extends WinJson {
  readonly maybeFuriten?: readonly Tile[]
  readonly replay?: ReplayJson
  readonly kan?: Core.KanVerdict
  readonly kans?: readonly Core.KanVerdict[]
  readonly placement?: Pick<Core.Placement, 'scores' | 'place'>
  /** By seat from East. The points are in thousands. */
  readonly standings?: Pick<Core.Standings, 'scores' | 'points'>
  /** `null` toward a goal that can't be reached. */
  readonly shanten?: number | null
  /** A sorted tile string, as `upgrades` is. */
  readonly improving?: string
  readonly upgrades?: string
  readonly acceptance?: { readonly kinds: number; readonly tiles: number; readonly inWall?: number }
  readonly draws?: readonly DrawJson[]
  readonly shapes?: readonly (Core.ShapeName | Core.ShantenName)[]
  readonly groups?: readonly { readonly tiles: string; readonly name?: Core.ShapeName }[]
  readonly blocks?: number
  readonly pairs?: number
  readonly spare?: string
  readonly waits?: readonly WaitJson[]
  readonly range?: Pick<Core.Range, 'ron' | 'tsumo'>
  /** The least points of some melds, from all payers. */
  readonly least?: { readonly ron: number; readonly tsumo: number }
  readonly choices?: readonly ChoiceJson[]
  readonly compare?: Readonly<Record<'dama' | 'riichi', readonly WaitJson[]>>
  readonly discards?: readonly (Omit<Core.Discard, 'shanten' | 'improving'> &
    Pick<ResultJson, 'shanten'> & { improving: string; inWall?: number })[]
  readonly answer?: { readonly type: 'cut' | 'riichi' | 'kan'; readonly tile: Tile }
  /** Each answer in the notation. */
  readonly answers?: readonly string[]
  readonly odds?: readonly OddsJson[]
  readonly detours?: number
  readonly scoreTable?: readonly (Core.Value & { ron?: number; tsumo?: Omit<Core.Payment, 'limit'> })[]
  /** By kind, the chance of dealing in to any seat that threatens. */
  readonly danger?: Partial<Record<Tile, number>>
  readonly safety?: Partial<Record<Wind, SafetyJson>>
  readonly maybePassed?: Partial<Record<Wind, readonly Tile[]>>
  readonly needs?: NeedsJson
  readonly needsToEnd?: NeedsJson
  readonly playsOn?: Core.PlaysOn
}

export interface TagJson extends ResultJson {
  readonly diagnostics: readonly (Pick<Diagnostic, 'severity' | 'code' | 'message'> & Core.Span)[]
  /** The tile string as drawn, and the player's `river`: one item a tile, with spaces between. */
  readonly tiles?: string
  readonly river?: string
  /** The concealed tiles after all steps, as a sorted tile string. */
  readonly hand?: string
  /** Under several rulesets, the result under each. The other fields are the first one's. */
  readonly rules?: Partial<Record<Core.RulesetName, ResultJson>>
}
