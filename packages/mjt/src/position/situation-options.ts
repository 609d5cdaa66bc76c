import { WINDS } from '@tilemark/core'
import { defineOptions } from '../body/option.ts'
import { readRound, splitRound } from './round.ts'
import { readPassed } from './table-options.ts'

const KAN_OPTIONS = ['kan', 'draw', 'after-call']

/** Each of these is a field of the core's `Situation`, in kebab case. */
// prettier-ignore
export const SITUATION_OPTIONS = defineOptions('situation', [
  { example: 'ron=2s', kind: 'winning-tile', summary: 'Wins on this discard; alone, on the last concealed tile written', ends: ['tsumo', ...KAN_OPTIONS] },
  { example: 'tsumo=2s', kind: 'winning-tile', summary: 'Wins on this draw; alone, on the last concealed tile written', ends: ['ron', 'from', ...KAN_OPTIONS] },
  { example: 'seat=E', kind: 'wind', summary: "The player's wind; South by default", values: WINDS },
  { example: 'round=S', kind: 'wind', summary: "The round's wind, or with its number as S4; East by default", values: WINDS, read: readRound, split: splitRound },
  { example: 'dealer', kind: 'flag', summary: 'The same as seat=E', means: { name: 'seat', value: 'E', otherwise: 'Name the seat instead: seat=S.' } },
  { example: 'from=W', kind: 'wind', summary: 'Who discarded the winning tile, or the tile of a kan', values: WINDS },
  { example: 'pao=W', kind: 'wind', summary: 'The player who is liable for a yakuman', values: WINDS },
  { example: 'riichi', kind: 'flag', summary: 'The player has declared riichi', ends: ['double-riichi'] },
  { example: 'double-riichi', kind: 'flag', summary: 'Riichi on the first turn' },
  { example: 'ippatsu', kind: 'flag', summary: 'A win within one turn of riichi' },
  { example: 'rinshan', kind: 'flag', summary: 'A win on a replacement tile' },
  { example: 'chankan', kind: 'flag', summary: 'A win by robbing a kan' },
  { example: 'haitei', kind: 'flag', summary: 'A win on the last draw' },
  { example: 'houtei', kind: 'flag', summary: 'A win on the last discard' },
  { example: 'tenhou', kind: 'flag', summary: "The dealer's win on the deal" },
  { example: 'chiihou', kind: 'flag', summary: "A non-dealer's win on the first draw" },
  { example: 'renhou', kind: 'flag', summary: "A ron before the player's first turn" },
  { example: 'dora=5p', kind: 'tiles', summary: 'The dora themselves', ends: ['dora-indicator'] },
  { example: 'ura=3s', kind: 'tiles', summary: 'The ura dora themselves', ends: ['ura-indicator'] },
  { example: 'dora-indicator=4p', kind: 'tiles', summary: 'The dora, by their indicators', ends: ['dora'] },
  { example: 'ura-indicator=2s', kind: 'tiles', summary: 'The ura dora, by their indicators', ends: ['ura'] },
  { example: 'honba=1', kind: 'count', summary: 'Counters on the table' },
  { example: 'sticks=1', kind: 'count', summary: 'Riichi deposits on the table; by default those that scores= lacks' },
  { example: 'kita=2', kind: 'count', summary: 'Norths set aside, with three players' },
  { example: 'discards=19m4z', kind: 'tiles', summary: "The player's own discards, for furiten" },
  { example: 'passed=5s', kind: 'tiles', read: readPassed, summary: 'Tiles let go since the last turn or since riichi, or none, for furiten' },
  { example: 'seen=33m7p', kind: 'tiles', summary: 'Other tiles on show, which count toward the four copies' },
  { example: 'turn=7', kind: 'count', summary: 'The player is about to make this discard, counted from 1' },
  { example: 'kan=5p', kind: 'tile', summary: 'Asks whether this kan may be declared', ends: ['ron', 'tsumo'] },
  { example: 'draw=8p', kind: 'tile', summary: "The tile just drawn; by default the kan's", ends: ['ron', 'tsumo', 'from', 'mark', 'dim', 'only'] },
  { example: 'wall=1', kind: 'count', summary: 'Live tiles left, for a kan' },
  { example: 'kans=3', kind: 'count', summary: 'Kans on the table so far' },
  { example: 'after-call', kind: 'flag', summary: 'The player has just called the last chi or pon written' },
])
