// Which options each kind of answer rests on. A view or a claim names its topics, and any other option does nothing.
import { parseHand, ruleset, type Ruleset, type Situation } from '@tilemark/core'
import { camelCase } from '@tilemark/shared'
import { callsByName, CHOMBO, NAGASHI } from './game-options.ts'
import { STICK } from './deposits.ts'
import { showsAnEnd } from './game.ts'
import { restsOnWinds, statedGoal } from './goal.ts'
import { ALONE } from './odds-options.ts'
import { winOf, type Position } from './position.ts'
import { RULE_OPTIONS } from './rule-options.ts'
import { AFTER_CALL, SITUATION_OPTIONS } from './situation-options.ts'
import { RYUUKYOKU, SEAT_NAMES, TABLE_OPTIONS } from './table-options.ts'
import { opponentsOf, showsOtherSeats } from './table.ts'
import { worthOf } from './worth.ts'

type Names = readonly string[]

const names = (list: string): Names => list.split(' ')
const when = (condition: unknown, list: Names): Names => (condition ? list : [])
const ofOthers = (parts: string): Names =>
  Object.values(SEAT_NAMES).flatMap((seat) => names(parts).map((part) => `${seat}-${part}`))

const RIICHI = names('riichi double-riichi')
const DORA = names('dora dora-indicator kan-dora')
const WINNING_TILE = names('ron tsumo')
/** What adds to the han of one win only. */
const LUCK = names('ippatsu rinshan chankan haitei houtei tenhou chiihou renhou ura ura-indicator')
const YAKU_RULES = names('open-tanyao ura-dora double-wind-fu ryuuiisou-needs-hatsu double-yakuman')
const LUCK_RULES = names('allow-ippatsu rinshan-fu renhou-value')
const LIMIT_RULES = names('kiriage counted-yakuman stacked-yakuman max-yakuman tsumo-loss')
const COUNTERS = names('honba sticks honba-points')
const LIABILITY = names('pao pao-suukantsu pao-scope pao-honba')
const KAN_RULES = names('kan-in-riichi fifth-copy-in-kan')
const GAME_END = names('last-round plays-on-below dealer-stops bust')
/** Nearly any rule can make a move impossible, or change what the hand pays. */
const OF_MOVES = [...names('moves seat'), ...RULE_OPTIONS.map(({ name }) => name)]
const FINAL = names('sticks leftover-sticks return-points uma rounding')
const NO_WINNER = names('ryuukyoku nagashi chombo')
const DRAWING = names('size numerals')
const RIVERS = ['discards', 'called', ...ofOthers('discards called melds')]

/** The options that a header can list, each with its field of the situation. */
const FIELDS = [...SITUATION_OPTIONS, ...TABLE_OPTIONS].map(({ name, kind }) => ({
  name,
  kind,
  field: camelCase(name) as keyof Situation,
}))

/** How the tag is read, and which tiles the hand holds. Every tag uses these. */
function reading({ situation, hand, played, options, replay }: Position): Names {
  const steps = played?.steps.map(({ type }) => type) ?? []
  return [
    ...names('show id caption lang rules players red-fives red-fives-per-suit follows double-ron'),
    ...when(callsByName(options), ['names']),
    // A bare `ron` takes a tile out of the hand as written.
    ...WINNING_TILE.filter((name) => hand && situation[name as 'ron'] === true),
    ...when(hand, ['after-call']),
    ...when(showsOtherSeats(options), ['seat']),
    ...when(replay, OF_MOVES),
    ...when(played, names('play cut draw')),
    ...when(steps.includes('chi') || steps.includes('pon') || (played && options.has(AFTER_CALL)), ['kuikae']),
    ...when(steps.includes('kan'), KAN_RULES),
  ]
}

/** What a figure draws, or lists in its header. */
function figure({ situation, hand, tiles, newTile, value }: Position): Names {
  const rows = FIELDS.filter(({ field }) => situation[field] !== undefined)
  const stated = rows.map(({ name }) => name)
  // These would be listed, but as if they counted.
  const misleading = [
    ...when(value, [...RIICHI, ...DORA, ...LUCK, 'kita']),
    ...when(!hand, names('ron tsumo from pao')),
    ...when(!situation.riichi && !situation.doubleRiichi, ['ura']),
    ...when(!newTile, names('draw kan')),
  ]
  const rivers = ['', ...ofOthers('')].filter((prefix) => stated.includes(`${prefix}discards`))
  return [
    ...stated.filter((name) => !misleading.includes(name)),
    ...rivers.flatMap((prefix) => [`${prefix}tsumogiri`, `${prefix}called`]),
    ...names('names in-riichi'),
    ...when(!value && (situation.dora ?? situation.doraIndicator), ['kan-dora']),
    // The header says what another seat's melds are worth.
    ...when(
      stated.some((name) => name.endsWith('-melds')),
      LIMIT_RULES,
    ),
    ...when(tiles.length > 0, names('mark dim labels blocks tsumogiri called')),
    ...when(tiles.length > 0 || rows.some(({ kind }) => kind === 'tiles'), DRAWING),
  ]
}

const copies = (): Names => [...names('dora-indicator passed seen kita'), ...RIVERS, ...ofOthers('kita')]
const furiten = (): Names => ['passed', 'turn', ...RIICHI, ...RIVERS]
const points = (): Names => ['seat', ...LIMIT_RULES]
/** What a hand is worth on any tile. */
const worth = (): Names => ['round', 'kita', ...RIICHI, ...DORA, ...YAKU_RULES, ...points()]

function win({ hand, value }: Position): Names {
  const ofList = names('round open-tanyao ura-dora allow-ippatsu renhou-value in-riichi')
  const ofHand = [...worth(), ...furiten(), ...LUCK, ...LUCK_RULES]
  return [...WINNING_TILE, 'value', 'double-yakuman', ...points(), ...when(hand, ofHand), ...when(value?.yaku, ofList)]
}

function goal(position: Position): Names {
  const stated = statedGoal(position)
  if (!stated) return ['toward']
  const ofValue = when(stated.value, [...worth(), ...furiten()])
  return [
    'toward',
    ...when(stated.yaku?.length, YAKU_RULES),
    ...when(restsOnWinds(stated), names('seat round')),
    ...ofValue,
  ]
}

const safety = (): Names => ['against', 'draw', 'turn', ...copies(), ...ofOthers('passed')]

/** Of another seat's hand, an estimate sees only the melds. */
function threats(position: Position): Names {
  const withMelds = opponentsOf(position).filter(({ hand }) => hand && parseHand(hand).melds.length > 0)
  return [...safety(), ...withMelds.map(({ seat }) => `${SEAT_NAMES[seat]}-hand`)]
}

function odds(position: Position): Names {
  const { options, situation } = position
  // Scores matter only for the sticks that they lack, and where they leave none to declare riichi with.
  const isShort = situation.scores?.some((score) => score < STICK)
  const ofScores = [...when(isShort || situation.sticks, ['scores']), ...when(isShort, ['bust'])]
  const ofTable = [...threats(position), ...COUNTERS, ...names('wall allow-ippatsu in-riichi'), ...ofScores]
  return ['turn', 'alone', ...worth(), ...copies(), 'kuikae', ...when(!options.get(ALONE), ofTable)]
}

/** What a tag with no win is worth, by its own tiles or by another seat's melds. */
function noWin(position: Position): Names {
  const least = worthOf(position)?.least
  // A North that is set aside may have been let go.
  if (!least) return [...worth(), ...furiten(), ...ofOthers('kita'), ...when(position.discarding, ['draw'])]
  const ofAnyMelds = ['round', 'double-yakuman', ...DORA, ...LIMIT_RULES]
  return [
    ...ofAnyMelds,
    ...(least[0]!.seat ? ['against', ...ofOthers('melds hand kita discards')] : ['seat', 'kita', ...RIICHI]),
  ]
}

const payments = (position: Position): Names => when(winOf(position), ['from', 'in-riichi', ...COUNTERS, ...LIABILITY])
const standing = (): Names => names('scores seat round ties start-points')

/** A topic's options in a position. */
const TOPICS = {
  reading,
  figure,
  /** Tiles are drawn. */
  tiles: (): Names => DRAWING,
  river: (): Names => names('discards tsumogiri called'),
  draw: (): Names => ['draw'],
  /** The groups that are counted. */
  blocks: (): Names => names('blocks labels draw'),
  /** The discards that the rules leave. */
  cuts: (): Names => ['draw', 'kuikae', ...RIICHI],
  /** The copies left of each tile. */
  copies,
  furiten,
  /** What shanten and improving tiles count toward. */
  goal,
  tenpai: (): Names => ['fifth-copy-waits'],
  /** What a value pays, before honba and sticks. */
  points,
  /** The scores of a hand's waits. */
  waits: (): Names => [...worth(), ...furiten(), ...LUCK, ...LUCK_RULES],
  /** What its waits pay whenever they come. */
  range: (): Names => [...worth(), ...furiten()],
  odds,
  /** The one choice that a value is about. */
  choice: (): Names => ['choices'],
  /** The tag's win, of a hand or of `value=`, before honba and sticks. */
  win,
  'no-win': noWin,
  /** Who pays what for that win. */
  payments,
  kan: (): Names => [
    ...names('kan draw from wall kans haitei houtei kokushi-robs-kan illegal-kan'),
    ...RIICHI,
    ...KAN_RULES,
    ...ofOthers('melds hand'),
  ],
  'kan-rules': (): Names => KAN_RULES,
  safety,
  /** A tile's chance of dealing in. */
  danger: (position: Position): Names => [...threats(position), 'round', ...DORA],
  placement: (position: Position): Names =>
    when(position.situation.scores, [
      ...standing(),
      ...NO_WINNER,
      'in-riichi',
      ...when(position.game, RIICHI),
      ...when(position.options.get(RYUUKYOKU) === 'abortive', ['abortive-draws']),
      ...when(position.options.has(NAGASHI), ['nagashi-mangan', 'tsumo-loss']),
      ...when(position.options.has(CHOMBO), names('chombo-points chombo-mangan')),
      // Who is in tenpai is checked against these.
      ...when(position.options.has(RYUUKYOKU), [...RIICHI, ...ofOthers('discards melds hand')]),
      ...when(winOf(position), win(position)),
      ...payments(position),
    ]),
  standings: (position: Position): Names => [
    ...FINAL,
    ...when(showsAnEnd(position), [...GAME_END, 'dealer-repeats', 'honba']),
  ],
  needs: (): Names => ['place', 'kiriage', 'tsumo-loss', ...standing(), ...COUNTERS, ...GAME_END],
  /** The way to win that a claim of a need is about. */
  way: (): Names => names('tsumo from'),
}

export type Topic = keyof typeof TOPICS

/** Rules that other rules leave nothing to decide. */
const IDLE_RULES: Readonly<Record<string, (rules: Ruleset) => boolean>> = {
  'red-fives-per-suit': ({ redFives }) => !redFives,
  'tsumo-loss': ({ players }) => players === 4,
  'max-yakuman': ({ stackedYakuman, doubleYakuman }) => !stackedYakuman && !doubleYakuman,
}

export function optionsIn(topics: readonly Topic[], position: Position): Names {
  // Every tag asks for these, and `flatMap` takes several times as long.
  return new Array<string>().concat(...topics.map((topic) => TOPICS[topic](position)))
}

export function isIdleRule(name: string, { situation }: Position): boolean {
  return IDLE_RULES[name]?.(ruleset(situation)) ?? false
}
