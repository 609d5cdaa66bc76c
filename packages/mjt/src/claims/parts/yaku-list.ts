import type { Wind, YakuId } from '@tilemark/core'
import type { Piece } from '../../body/outline.ts'
import { itemsOf } from '../../body/values.ts'
import { fold, readWind, squash } from '../../body/words.ts'
import { quote, unknownWord } from '../../diagnostics.ts'
import { LANGUAGES } from '../../languages/index.ts'
import { YAKU_NAMES } from '../../languages/yaku-names.ts'
import type { Diagnostic } from '../../types.ts'
import { isNone } from './none.ts'

/** One item of `yaku=`: a yaku, any value triplet, or a wind's triplet. */
export interface ClaimedYaku {
  readonly yaku: YakuId | 'yakuhai' | Wind
  readonly han?: number
}

const VALUE_TRIPLET = ['yakuhai', 'fanpai', 'value tiles', 'value triplet', '役牌', '翻牌', '飜牌']

let yakuBySpelling: Map<string, ClaimedYaku['yaku']> | undefined

function findYaku(name: string): ClaimedYaku['yaku'] | undefined {
  yakuBySpelling ??= new Map<string, ClaimedYaku['yaku']>([
    ...VALUE_TRIPLET.map((spelling) => [squash(spelling), 'yakuhai'] as const),
    ...(Object.keys(YAKU_NAMES) as YakuId[]).flatMap((id) =>
      [id, ...Object.values(LANGUAGES).flatMap((say) => say.yakuSpellings(id))].map(
        (spelling) => [squash(spelling), id] as const,
      ),
    ),
  ])
  // "Yakuhai (chun)" and "役牌 中" name the triplet.
  const bare = name.replace(/^(?:yakuhai|役牌) ?[(:]? ?(?=[^ (:])|\)$/g, '')
  return yakuBySpelling.get(squash(bare)) ?? readWind(bare.replace(/ wind$/, ''))
}

function readYakuItem(text: string): ClaimedYaku | undefined {
  // Tried whole first, as `kokushi-13` ends in a number.
  const whole = findYaku(text)
  if (whole) return { yaku: whole }
  const doubleWind = readWind(/^(?:double|dabu|ダブ)[ -]?(.+)/.exec(text)?.[1] ?? '')
  if (doubleWind) return { yaku: doubleWind, han: 2 }
  const counted =
    /^(?<name>.+?) ?[x×(]? ?(?<han>\d{1,2}) ?(?:han|翻|飜)?\)?$/.exec(text) ??
    /^(?<han>\d{1,2}) ?[x×]? ?(?<name>.+)$/.exec(text)
  const yaku = counted && findYaku(counted.groups!.name!)
  return yaku ? { yaku, han: Number(counted.groups!.han) } : undefined
}

export function readYakuList(value: Piece, problems: Diagnostic[]): ClaimedYaku[] | undefined {
  if (isNone(value.text)) return []
  const list = itemsOf(value).map((item) => {
    const claimed = readYakuItem(fold(item.text).replace(/\s+/g, ' '))
    if (claimed) return claimed
    const text = item.text.replace(/\s*\d{1,2}$/, '')
    const name = { text, span: { start: item.span.start, end: item.span.start + text.length } }
    const advice = 'List the yaku with commas, by id or name: yaku=riichi, pinfu, dora 2'
    problems.push(
      unknownWord('unknown-yaku', `There is no yaku ${quote(item.text)}.`, name, Object.keys(YAKU_NAMES), advice),
    )
    return undefined
  })
  return list.every((claimed) => claimed !== undefined) ? list : undefined
}
