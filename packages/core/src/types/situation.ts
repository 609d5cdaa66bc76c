export type Wind = 'E' | 'S' | 'W' | 'N'

export type RulesetName =
  | 'tenhou'
  | 'mahjong-soul'
  | 'ema-2016'
  | 'ema-2025'
  | 'wrc-2025'
  | 'm-league'
  | 'jpml-a'
  | 'tenhou-sanma'
  | 'mahjong-soul-sanma'

/** The rule variants. No field shares its name with a field of the situation. */
export interface Ruleset {
  /** Three play with no 2m to 8m, no chi and no North seat, and may set Norths aside. */
  readonly players: 3 | 4
  readonly redFives: boolean
  /** How many fives of one suit may be red. A hand with more gets a warning, and they all count. */
  readonly redFivesPerSuit: 1 | 2 | 3 | 4
  readonly openTanyao: boolean
  readonly allowIppatsu: boolean
  readonly uraDora: boolean
  /** Whether a kan turns another indicator, for dora and for ura dora. */
  readonly kanDora: boolean
  readonly doubleWindFu: 2 | 4
  /** Whether a win on a replacement tile earns the 2 fu for tsumo. */
  readonly rinshanFu: boolean
  /** Whether 4 han 30 fu and 3 han 60 fu round up to a mangan. */
  readonly kiriage: boolean
  /** Whether 13 han pay a yakuman, or stop at sanbaiman. */
  readonly countedYakuman: boolean
  /** Whether different yakuman add up. */
  readonly stackedYakuman: boolean
  /** The most yakuman that one hand is paid. No hand has more than 6. */
  readonly maxYakuman: 1 | 2 | 3 | 4 | 5 | 6
  /** Whether suuankou tanki, 13-sided kokushi, junsei chuuren and daisuushii count twice. */
  readonly doubleYakuman: boolean
  /** As a mangan it adds to nothing, and a hand that is worth more without it is paid without it. */
  readonly renhouValue: 'none' | 'mangan' | 'yakuman'
  readonly ryuuiisouNeedsHatsu: boolean
  readonly nagashiMangan: boolean
  /** Whether a player can be liable for suukantsu, as for daisangen and daisuushii. */
  readonly paoSuukantsu: boolean
  /** What the liable player answers for when yakuman stack. */
  readonly paoScope: 'hand' | 'yakuman'
  /** Who pays the honba on a ron off a third player. */
  readonly paoHonba: 'liable' | 'discarder'
  /** A honba's worth from each opponent. On a ron the discarder pays for them all. */
  readonly honbaPoints: number
  /** With three players: whether the missing share of a tsumo is lost, or split between the two payers. */
  readonly tsumoLoss: boolean
  /** Whether the discard after a chi or pon may be a tile that would have made the same set. */
  readonly kuikae: boolean
  /** Whether thirteen orphans may rob a closed kan. */
  readonly kokushiRobsKan: boolean
  /** What a closed kan in riichi must leave as it was. */
  readonly kanInRiichi: 'waits' | 'readings' | 'readings-and-yaku'
  /** Whether a wait on a fifth copy takes part in that test. */
  readonly fifthCopyInKan: boolean
  /** Whether a hand is tenpai at a draw when it holds all four of its only wait, some of them in melds. */
  readonly fifthCopyWaits: boolean
  /** What follows from an illegal kan in riichi. */
  readonly illegalKan: 'not-offered' | 'chombo-if-shown' | 'chombo-when-found'
  /** What a chombo takes off a tournament score. */
  readonly chomboPoints: number
  /** Whether a chombo outside a tournament is paid at the table, as a mangan in reverse. */
  readonly chomboMangan: boolean
  /** Of players with equal scores, whether the one who sat earlier in the first round is ahead, or they share a place. */
  readonly ties: 'seat-order' | 'shared'
  /** What each player begins a game with. */
  readonly startPoints: number
  /** The round whose last hand ends the game. */
  readonly lastRound: 'east' | 'south'
  /** While nobody has this score, play goes on for up to one more round. With 0 it never does. */
  readonly playsOnBelow: number
  /** Whether the game ends when the last dealer would repeat, and is then first with `playsOnBelow` or more. */
  readonly dealerStops: boolean
  /** Whether a score below 0 ends the game. */
  readonly bust: boolean
  /** What keeps the deal: a win or tenpai at a draw, or only a win. */
  readonly dealerRepeats: 'tenpai' | 'win'
  /** Whether a hand can be broken off, as for nine terminals or four riichi. */
  readonly abortiveDraws: boolean
  /** How many may win on one discard. With `double`, three make an abortive draw. */
  readonly multipleRon: 'head-bump' | 'double' | 'triple'
  /** Whether the nearest winner alone takes honba and sticks, or each takes the honba and their own stick. */
  readonly multipleRonBonus: 'nearest' | 'each'
  /** Where the sticks go that are left when the game ends. */
  readonly leftoverSticks: 'first' | 'table'
  /** The score that counts as 0 points, or 0 for `startPoints`. First place takes the difference, the oka. */
  readonly returnPoints: number
  /** What each place is worth, in thousands. `floating` goes by how many have `startPoints` or more, as in JPML. */
  readonly uma: readonly number[] | 'floating'
  /** Whether final scores are rounded to thousands, and which way 500 goes. */
  readonly rounding: 'none' | 'half-up' | 'half-down'
}

/** A preset, and any of its fields to override. */
export interface RuleOptions extends Partial<Ruleset> {
  /** @default 'tenhou' */
  readonly rules?: RulesetName
}

/** What another seat shows, after its name: `eastDiscards`, `westMelds`. */
interface SeatTiles {
  /** Its river. A sideways tile declares its riichi. */
  readonly Discards: string
  /** Those of its discards that a call took, as tiles or as places from 1. One in a meld on show counts as one copy. */
  readonly Called: string | readonly number[]
  /** Tiles that it let go since its riichi or its last turn. They add no copy. An empty string says that none did. */
  readonly Passed: string
  readonly Melds: string
  readonly Hand: string
  readonly Kita: number
}

type OtherSeats = {
  readonly [Part in keyof SeatTiles as `${'east' | 'south' | 'west' | 'north'}${Part}`]?: SeatTiles[Part]
}

/** The notation's options, in camel case. Lists of tiles are tile strings: `'4m9p'`. */
export interface Situation extends RuleOptions, OtherSeats {
  /** The winning tile, or `true` for the last concealed tile written. */
  readonly ron?: string | true
  readonly tsumo?: string | true
  /** @default 'S' */
  readonly seat?: Wind
  /** @default 'E' */
  readonly round?: Wind
  /** 1 for East 1. It tells who was the first dealer. */
  readonly roundNumber?: number
  /** The player is about to make this discard, counting from 1. */
  readonly turn?: number
  /** The same as `seat: 'E'`. */
  readonly dealer?: boolean
  /** Who discarded the winning tile, or the tile called for a kan. */
  readonly from?: Wind
  /** The liable player. */
  readonly pao?: Wind
  readonly riichi?: boolean
  readonly doubleRiichi?: boolean
  readonly ippatsu?: boolean
  readonly rinshan?: boolean
  readonly chankan?: boolean
  readonly haitei?: boolean
  readonly houtei?: boolean
  readonly tenhou?: boolean
  readonly chiihou?: boolean
  readonly renhou?: boolean
  /** The bonus tiles themselves. */
  readonly dora?: string
  readonly ura?: string
  readonly doraIndicator?: string
  readonly uraIndicator?: string
  readonly honba?: number
  /** Riichi deposits on the table. By default, those that `scores` lack. */
  readonly sticks?: number
  /** Norths set aside. */
  readonly kita?: number
  /** The player's own discards. */
  readonly discards?: string
  /** Tiles let go since the last turn, or since riichi. */
  readonly passed?: string
  /** Those of `discards` that a call took. */
  readonly called?: string | readonly number[]
  /** What each seat has let go, in place of working it out from the rivers. `play` and `inferSituation` set it. */
  readonly letGo?: Readonly<Partial<Record<Wind, { readonly sure: string; readonly unsure: string }>>>
  /** By seat from East, after any riichi deposits. */
  readonly scores?: readonly number[]
  /** Other tiles on show. */
  readonly seen?: string
  /** All the others' concealed tiles. They count for `inWall` and for nothing else. `moment` sets it. */
  readonly heldByOthers?: string
  /** The tile of a kan to judge. */
  readonly kan?: string
  /** The tile just drawn; by default the kan's. */
  readonly draw?: string
  /** Live tiles left. */
  readonly wall?: number
  /** Kans on the table so far. */
  readonly kans?: number
  readonly afterCall?: boolean
}
