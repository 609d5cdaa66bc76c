import { RULESET_NAMES } from '@tilemark/shared'
import { capitalize } from './capitalize.ts'
import type { Phrases } from './phrases.ts'
import type { Voice } from './voice.ts'
import { YAKU_NAMES } from './yaku-names.ts'

const WINDS = { E: 'East', S: 'South', W: 'West', N: 'North' }
const MULTIPLES = ['', '', 'double ', 'triple ', 'quadruple ', 'quintuple ', 'sextuple ']
const AT_THE_TABLE =
  'a chombo if this player wins or the hand is shown at a draw, and normally nothing if another player wins.'

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

// prettier-ignore
export const ENGLISH_VOICE: Voice = {
  comma: ', ',
  pause: '; ',
  redFive: 'red 5',
  suits: { m: 'characters', p: 'circles', s: 'bamboo' },
  suited: (ranks, suit) => `${ranks} of ${suit}`,
  z: ['face-down tile', 'East wind', 'South wind', 'West wind', 'North wind', 'white dragon', 'green dragon', 'red dragon', 'blank', 'unknown tile'],
  x: ['up arrow', 'down arrow', 'left arrow', 'right arrow', 'chii', 'pon', 'kan', 'tsumo', 'ron', 'riichi'],
  poses: { upright: '', sideways: ' sideways', stacked: ' twice and stacked' },
  repeated: (name, count) => `${count} ${name}s`,
  melds: { chi: 'chi', pon: 'pon', 'open-kan': 'open kan', 'added-kan': 'added kan', 'closed-kan': 'closed kan' },
  meld: (type, tiles, ofHonours) => `${type} of ${tiles}${ofHonours ? 's' : ''}`,
  withRed: ' with a red 5',
  newTile: { ron: 'ron on ', tsumo: 'tsumo on ', draw: 'drawing ', discard: 'on a discarded ' },
}

export const ENGLISH: Phrases = {
  comma: ', ',
  colon: ': ',
  semicolon: '; ',
  bracket: (text) => ` (${text})`,
  sentence: (text) => `${capitalize(text)}.`,

  seat: (wind) => (wind === 'E' ? 'East seat (dealer)' : `${WINDS[wind]} seat`),
  round: (wind) => `${WINDS[wind]} round`,
  assumed: 'assumed',
  ron: 'ron',
  tsumo: 'tsumo',
  ronFrom: (wind) => `ron from ${WINDS[wind]}`,
  discardFrom: (wind) => `discarded by ${WINDS[wind]}`,
  liable: (wind) => `${WINDS[wind]} is liable`,
  flags: {
    riichi: 'riichi',
    doubleRiichi: 'double riichi',
    ippatsu: 'ippatsu',
    rinshan: 'replacement tile',
    chankan: 'robbing a kan',
    haitei: 'last draw',
    houtei: 'last discard',
    tenhou: 'on the deal',
    chiihou: 'first draw',
    renhou: 'before the first turn',
    afterCall: 'straight after a call',
  },
  counters: {
    honba: (count) => `${count} honba`,
    sticks: (count) => counted(count, 'riichi stick'),
    kita: (count) => `${counted(count, 'North')} set aside`,
    wall: (count) => `${counted(count, 'live tile')} left`,
    kans: (count) => `${counted(count, 'kan')} on the table`,
  },
  tileLists: {
    dora: 'dora',
    ura: 'ura dora',
    doraIndicator: 'dora indicator',
    uraIndicator: 'ura indicator',
    discards: 'discards',
    passed: 'passed',
  },
  noDora: 'no dora',
  ruleset: (name) => RULESET_NAMES[name],
  rules: (name) => `${name} rules`,

  han: (han) => `${han} han`,
  fu: (fu) => `${fu} fu`,
  hanFu: (han, fu) => `${han} han ${fu} fu`,
  points: (points) => `${points} points`,
  all: (points) => `${points} all`,
  limits: { mangan: 'mangan', haneman: 'haneman', baiman: 'baiman', sanbaiman: 'sanbaiman' },
  yakuman: (multiple) => `${MULTIPLES[multiple] ?? `${multiple}× `}yakuman`,
  onlyPaid: (yakuman) => `these rules pay only ${yakuman}`,
  countedYakuman: 'counted yakuman',
  yakuName: (id) => YAKU_NAMES[id].romanized.toLowerCase(),
  yakuGloss: (id) => YAKU_NAMES[id].english,
  yakuSpellings: (id) => [YAKU_NAMES[id].romanized, YAKU_NAMES[id].english, ...YAKU_NAMES[id].aliases],
  noWins: { 'no-yaku': 'no yaku', furiten: 'furiten', incomplete: 'not a complete hand', impossible: 'not possible' },
  noWinReasons: {
    'no-yaku': 'The hand is complete, but it needs a yaku to win. Dora alone are not enough.',
    incomplete: 'These tiles make neither four sets and a pair, nor seven pairs, nor thirteen orphans.',
  },
  furitenCauses: {
    discard: "A wait is among the player's own discards",
    temporary: 'A wait was passed since the last turn',
    riichi: 'A wait was passed after riichi',
  },
  furitenEffects: {
    discard: 'No ron on any tile until the waits change. Tsumo still wins.',
    temporary: "No ron on any tile until the player's next turn. Tsumo still wins.",
    riichi: 'No ron on any tile for the rest of the hand. Tsumo still wins.',
  },
  fuReasons: {
    base: 'base',
    'seven-pairs': 'seven pairs',
    'closed-ron': 'closed hand, by ron',
    tsumo: 'tsumo',
    pair: 'value pair',
    'open-pinfu': 'open hand with no other fu',
  },
  set: ({ type, open }) =>
    type === 'quad' ? `${open ? 'open' : 'closed'} kan` : `${open ? 'open' : 'concealed'} ${type}`,
  roundedUp: (sum) => `${sum}, rounded up`,
  readAs: 'read as',
  waitShapes: {
    ryanmen: 'two-sided wait',
    kanchan: 'middle wait',
    penchan: 'edge wait',
    shanpon: 'two-pair wait',
    tanki: 'pair wait',
    kokushi: 'last orphan',
    'kokushi-13': '13-way wait',
  },
  payer: (wind, roles) => WINDS[wind] + (roles.length > 0 ? ` (${roles.join(', ')})` : ''),
  roles: { dealer: 'dealer', winner: 'winner', discarder: 'discarder', robbed: 'robbed player', liable: 'liable' },
  sticksTaken: 'riichi sticks',
  honbaIncluded: (points) => `Includes ${points} for honba.`,

  shanten: (shanten) => (shanten < 0 ? 'complete' : shanten === 0 ? 'tenpai' : `${shanten}-shanten`),
  tileCount: (count) => counted(count, 'tile'),
  left: (count) => `${count} left`,
  waitsOn: 'waits on',
  improvesWith: 'improves with',
  bestDiscard: 'best discard',
  tenpaiAtDraw: 'tenpai at a draw, though its own melds use up its wait',
  noWaits: 'no waits',
  noYakuByRon: 'no yaku by ron on',

  kanTypes: { 'closed-kan': 'closed kan', 'open-kan': 'open kan', 'added-kan': 'added kan' },
  legal: 'legal',
  illegal: 'illegal',
  noKans: 'no kan is possible',
  kanRefusals: {
    'no-tiles': "the player doesn't have the four tiles for it",
    'last-tile': 'no live tile is left to make up for the replacement',
    'fifth-kan': 'there are already four kans on the table',
    'after-call': 'after chi or pon the player must discard',
    'in-riichi': 'in riichi only a closed kan is allowed',
    'not-drawn-tile': 'in riichi the drawn tile must be part of the kan',
    'changes-waits': 'it changes the waits',
    'changes-reading': 'the hand can be read with these tiles in other sets',
    'loses-yaku': 'it gives up a yaku',
  },
  consequences: {
    'not-offered': `An online game never offers it. At a table it is ${AT_THE_TABLE}`,
    'chombo-if-shown': `It is ${AT_THE_TABLE}`,
    'chombo-when-found': 'It is a chombo as soon as it is found, or when the hand is shown at a draw.',
  },
  robbedBy: {
    anyone: 'Any player who waits on this tile may rob the kan.',
    kokushi: 'Only thirteen orphans may rob it.',
    nobody: 'Nobody may rob it.',
  },
  camps: { online: 'online rules', professional: 'professional rules' },
  kanTests: {
    online: 'As on Tenhou and Mahjong Soul: the waits must stay the same.',
    professional: 'As in EMA, WRC and M.League: no reading may be lost.',
    keepsYaku: 'As in JPML: no reading and no yaku may be lost.',
  },
  evidence: {
    before: 'waits before',
    after: 'waits after',
    same: 'waits before and after',
    lostWaits: 'lost',
    lostReading: 'lost reading, winning on',
    lostYaku: 'lost yaku, winning on',
  },

  headings: {
    yaku: 'Yaku',
    han: 'Han',
    fu: 'Fu',
    total: 'Total',
    payment: 'Payment',
    wait: 'Wait',
    discard: 'Discard',
    shanten: 'Shanten',
    improving: 'Improving tiles',
    left: 'Left',
    rules: 'Rules',
    result: 'Result',
    value: 'Value',
  },
  error: 'mjt error',
}
