import { defineOption, type Option } from '../body/option.ts'
import { ONE_SEAT } from '../body/seats.ts'
import { count, FLAG, LAID_TILES, TILE, WINNING_TILE } from '../body/values.ts'
import { error } from '../diagnostics.ts'
import { HONBA, ROUND } from './round.ts'
import { PASSED_TILES } from './table-options.ts'

const KAN_OPTIONS = ['kan', 'draw', 'after-call']

export const SEAT = defineOption({ example: 'seat=E', ...ONE_SEAT, summary: "The player's wind; South by default" })

const DEALER = defineOption({
  example: 'dealer',
  ...FLAG,
  summary: 'The same as seat=E',
  expand: (given, problems) => {
    if (given.value) return [{ ...given, option: SEAT, value: 'E' }]
    problems.push(error('bad-value', 'Name the seat instead: seat=S.', given.span))
    return []
  },
})

/** Each of these is a field of the core's `Situation`, in kebab case. */
// prettier-ignore
const ROWS = {
  RON: defineOption({ example: 'ron=2s', ...WINNING_TILE, summary: 'Wins on this discard; alone, on the last concealed tile written', ends: ['tsumo', ...KAN_OPTIONS] }),
  TSUMO: defineOption({ example: 'tsumo=2s', ...WINNING_TILE, summary: 'Wins on this draw; alone, on the last concealed tile written', ends: ['ron', 'from', ...KAN_OPTIONS] }),
  SEAT,
  ROUND,
  DEALER,
  FROM: defineOption({ example: 'from=W', ...ONE_SEAT, summary: 'Who discarded the winning tile, or the tile of a kan' }),
  PAO: defineOption({ example: 'pao=W', ...ONE_SEAT, summary: 'The player who is liable for a yakuman' }),
  RIICHI: defineOption({ example: 'riichi', ...FLAG, summary: 'The player has declared riichi', ends: ['double-riichi'] }),
  DOUBLE_RIICHI: defineOption({ example: 'double-riichi', ...FLAG, summary: 'Riichi on the first turn' }),
  IPPATSU: defineOption({ example: 'ippatsu', ...FLAG, summary: 'A win within one turn of riichi' }),
  RINSHAN: defineOption({ example: 'rinshan', ...FLAG, summary: 'A win on a replacement tile' }),
  CHANKAN: defineOption({ example: 'chankan', ...FLAG, summary: 'A win by robbing a kan' }),
  HAITEI: defineOption({ example: 'haitei', ...FLAG, summary: 'A win on the last draw' }),
  HOUTEI: defineOption({ example: 'houtei', ...FLAG, summary: 'A win on the last discard' }),
  TENHOU: defineOption({ example: 'tenhou', ...FLAG, summary: "The dealer's win on the deal" }),
  CHIIHOU: defineOption({ example: 'chiihou', ...FLAG, summary: "A non-dealer's win on the first draw" }),
  RENHOU: defineOption({ example: 'renhou', ...FLAG, summary: "A ron before the player's first turn" }),
  DORA: defineOption({ example: 'dora=5p', ...LAID_TILES, summary: 'The dora themselves', ends: ['dora-indicator'] }),
  URA: defineOption({ example: 'ura=3s', ...LAID_TILES, summary: 'The ura dora themselves', ends: ['ura-indicator'] }),
  DORA_INDICATOR: defineOption({ example: 'dora-indicator=4p', ...LAID_TILES, summary: 'The dora, by their indicators', ends: ['dora'] }),
  URA_INDICATOR: defineOption({ example: 'ura-indicator=2s', ...LAID_TILES, summary: 'The ura dora, by their indicators', ends: ['ura'] }),
  HONBA,
  STICKS: defineOption({ example: 'sticks=1', ...count(), summary: 'Riichi deposits on the table; by default those that scores= lacks' }),
  KITA: defineOption({ example: 'kita=2', ...count('tiles'), summary: 'Norths set aside, with three players' }),
  DISCARDS: defineOption({ example: 'discards=19m4z', ...LAID_TILES, summary: "The player's own discards, for furiten" }),
  PASSED: defineOption({ example: 'passed=5s', ...PASSED_TILES, summary: 'Tiles let go since the last turn or since riichi, or none, for furiten' }),
  SEEN: defineOption({ example: 'seen=33m7p', ...LAID_TILES, summary: 'Other tiles on show, which count toward the four copies' }),
  TURN: defineOption({ example: 'turn=7', ...count(), summary: 'The player is about to make this discard, counted from 1' }),
  KAN: defineOption({ example: 'kan=5p', ...TILE, summary: 'Asks whether this kan may be declared', ends: ['ron', 'tsumo'] }),
  DRAW: defineOption({ example: 'draw=8p', ...TILE, summary: "The tile just drawn; by default the kan's", ends: ['ron', 'tsumo', 'from', 'mark', 'dim', 'blocks', 'only', 'choices'] }),
  WALL: defineOption({ example: 'wall=1', ...count('tiles'), summary: 'Live tiles left, for a kan' }),
  KANS: defineOption({ example: 'kans=3', ...count(), summary: 'Kans on the table so far' }),
  AFTER_CALL: defineOption({ example: 'after-call', ...FLAG, summary: 'The player has just called the last chi or pon written' }),
}

export const SITUATION_OPTIONS: readonly Option[] = Object.values(ROWS)
export const { RON, TSUMO, FROM, RIICHI, DOUBLE_RIICHI, STICKS, DISCARDS, KAN, DRAW, AFTER_CALL } = ROWS
