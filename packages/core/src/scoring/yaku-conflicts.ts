// Lists of yaku that no win can have. With no tiles to look at, this finds the usual slips, and not every one.
import type { Setting } from '../situation/setting.ts'
import type { ListedYakuId } from '../types/score.ts'

/** What a yaku asks of a hand. `has` and `lacks` are words, and one yaku may not lack what another has. */
interface Demands {
  /** The least that it takes of the four sets. */
  readonly runs?: number
  readonly triplets?: number
  readonly has?: string
  readonly lacks?: string
}

// `middle` is a 4, 5 or 6, `suits` more than one suit, and `later` anything but the first uninterrupted turn.
// prettier-ignore
const DEMANDS: Readonly<Partial<Record<ListedYakuId, Demands>>> = {
  riichi: { has: 'later' },
  'double-riichi': { has: 'later' },
  ippatsu: { lacks: 'replacement' },
  'menzen-tsumo': { has: 'tsumo' },
  haitei: { has: 'tsumo later', lacks: 'replacement' },
  rinshan: { has: 'tsumo later replacement' },
  houtei: { has: 'later', lacks: 'tsumo robbed' },
  chankan: { has: 'later robbed', lacks: 'tsumo' },
  tenhou: { has: 'tsumo dealer', lacks: 'later' },
  chiihou: { has: 'tsumo', lacks: 'later dealer' },
  renhou: { lacks: 'tsumo later dealer' },
  pinfu: { runs: 4 },
  tanyao: { has: 'simples', lacks: 'honours terminals' },
  iipeikou: { runs: 2 },
  ryanpeikou: { runs: 4, lacks: 'spaced robbed' },
  chiitoitsu: { lacks: 'sets robbed' },
  chanta: { runs: 1, has: 'honours terminals', lacks: 'middle' },
  junchan: { runs: 1, has: 'terminals', lacks: 'honours middle' },
  ittsu: { runs: 3, has: 'terminals middle spaced' },
  sanshoku: { runs: 3, has: 'suits spaced' },
  'sanshoku-doukou': { triplets: 3, has: 'suits' },
  sankantsu: { triplets: 3, has: 'later' },
  toitoi: { triplets: 4, lacks: 'robbed' },
  sanankou: { triplets: 3 },
  shousangen: { triplets: 2, has: 'honours' },
  honroutou: { has: 'honours terminals', lacks: 'simples' },
  honitsu: { has: 'honours', lacks: 'suits' },
  chinitsu: { lacks: 'honours suits' },
  kokushi: { has: 'honours terminals suits', lacks: 'sets simples' },
  'kokushi-13': { has: 'honours terminals suits', lacks: 'sets simples' },
  suuankou: { triplets: 4 },
  'suuankou-tanki': { triplets: 4 },
  daisangen: { triplets: 3, has: 'honours white', lacks: 'winds' },
  shousuushii: { triplets: 3, has: 'honours winds' },
  daisuushii: { triplets: 4, has: 'honours winds' },
  tsuuiisou: { has: 'honours', lacks: 'terminals simples' },
  ryuuiisou: { has: 'simples', lacks: 'terminals suits winds white' },
  chinroutou: { triplets: 4, has: 'terminals suits', lacks: 'honours simples' },
  chuuren: { runs: 2, has: 'terminals middle', lacks: 'honours suits' },
  'junsei-chuuren': { runs: 2, has: 'terminals middle', lacks: 'honours suits' },
  suukantsu: { triplets: 4, has: 'later' },
}

/** A hand has one of each pair at most. */
const RIVALS: readonly (readonly ListedYakuId[])[] = [
  ['riichi', 'double-riichi'],
  ['iipeikou', 'ryanpeikou'],
  ['ittsu', 'sanshoku'],
  ['kokushi', 'kokushi-13'],
  ['suuankou', 'suuankou-tanki'],
  ['shousuushii', 'daisuushii'],
  ['chuuren', 'junsei-chuuren'],
]

const DRAGONS: readonly ListedYakuId[] = ['haku', 'hatsu', 'chun']
const VALUE_TRIPLETS: readonly ListedYakuId[] = [...DRAGONS, 'seat-wind', 'round-wind', 'yakuhai']

function demandsOf(id: ListedYakuId): { runs: number; triplets: number; has: string[]; lacks: string[] } {
  const ofHonours = VALUE_TRIPLETS.includes(id) ? { triplets: 1, has: 'honours' } : undefined
  const { runs = 0, triplets = 0, has = '', lacks }: Demands = ofHonours ?? DEMANDS[id] ?? {}
  const implied = runs > 0 ? ['sets', 'simples'] : triplets > 0 ? ['sets'] : []
  return { runs, triplets, has: [...has.split(' '), ...implied], lacks: lacks?.split(' ') ?? [] }
}

function excludes(one: ListedYakuId, other: ListedYakuId): boolean {
  const [a, b] = [demandsOf(one), demandsOf(other)]
  const areRivals = RIVALS.some((pair) => pair.includes(one) && pair.includes(other))
  return areRivals || a.runs + b.triplets > 4 || a.lacks.some((word) => b.has.includes(word))
}

/** The fewest triplets of honours that a list takes. One wind may be two yaku. */
export function honourTriplets(ids: readonly ListedYakuId[], yakuhai: number, { seat, round }: Setting): number {
  const han = ids.filter((id) => id !== 'yakuhai' && VALUE_TRIPLETS.includes(id)).length + yakuhai
  const winds = Number(ids.includes('seat-wind')) + Number(ids.includes('round-wind')) + yakuhai
  return seat === round && winds >= 2 ? han - 1 : han
}

function whyNotInRules(id: ListedYakuId, { rules }: Setting): string | undefined {
  const lacking: Partial<Record<ListedYakuId, boolean>> = {
    ippatsu: !rules.allowIppatsu,
    'ura-dora': !rules.uraDora,
    'aka-dora': !rules.redFives,
    kita: rules.players === 4,
    sanshoku: rules.players === 3,
    renhou: rules.renhouValue === 'none',
  }
  return lacking[id] ? `These rules have no ${id}. Remove it, or check the rules.` : undefined
}

function whyNotThisWin(id: ListedYakuId, { tsumo, seat }: Setting): string | undefined {
  const { has, lacks } = demandsOf(id)
  if ((tsumo ? lacks : has).includes('tsumo')) return `${id} can't go with a ${tsumo ? 'tsumo' : 'ron'}. Remove one.`
  const isRefused = (seat === 0 ? lacks : has).includes('dealer')
  return isRefused
    ? `${id} can't go with ${seat === 0 ? 'the' : 'another seat than the'} dealer. Check the seat.`
    : undefined
}

/** What some yaku always come with, in a list that is whole. */
function whyIncomplete(ids: readonly ListedYakuId[], yakuhai: number, setting: Setting): string | undefined {
  const has = (...some: ListedYakuId[]): boolean => some.some((id) => ids.includes(id))
  const dragons = DRAGONS.filter((id) => has(id)).length
  const flags = ['ippatsu', 'rinshan', 'chankan', 'haitei', 'houtei'] as const
  const unlisted = flags.find((flag) => setting[flag] && !has(flag))
  if (unlisted) return `The win is stated to be ${unlisted}. Add that to its yaku.`
  if (!has('riichi', 'double-riichi')) {
    if (setting.riichi || setting.doubleRiichi) return 'The winner is in riichi. Add that to the yaku.'
    if (has('ippatsu', 'ura-dora')) return `${has('ippatsu') ? 'ippatsu' : 'ura-dora'} needs riichi. Add it.`
  }
  if (dragons === 3) return 'Three triplets of dragons are daisangen. Write that.'
  if (has('shousangen') && dragons + yakuhai < 2) return 'shousangen comes with its two dragons. Add them.'
  if (has('honroutou') && !has('toitoi', 'chiitoitsu')) return 'honroutou comes with toitoi or chiitoitsu. Add one.'
  if (setting.roundNumber > 0 && setting.seat === setting.round && has('seat-wind') !== has('round-wind')) {
    return "This seat's wind is the round's too. List both seat-wind and round-wind."
  }
  return undefined
}

/** Why no win in this setting has these yaku. `yakuhai` is the han of value triplets that are not named. */
export function whyNoSuchYaku(
  ids: readonly ListedYakuId[],
  yakuhai: number,
  isYakuman: boolean,
  setting: Setting,
): string | undefined {
  for (const id of ids) {
    const why = whyNotInRules(id, setting) ?? whyNotThisWin(id, setting)
    if (why) return why
    const other = ids.find((one) => one !== id && excludes(id, one))
    if (other) return `${id} can't go with ${other}. Remove one.`
  }
  const ofNumbers = ids.includes('sanshoku-doukou') ? 3 : Math.max(...ids.map((id) => demandsOf(id).runs))
  if (ofNumbers + honourTriplets(ids, yakuhai, setting) > 4) return 'These yaku take more than four sets. Check them.'
  // Beside a yakuman, the other yaku add nothing and need not be listed.
  return isYakuman ? undefined : whyIncomplete(ids, yakuhai, setting)
}
