import type { YakuId } from '@tilemark/core'
import type { OptionSyntax } from '../body/options.ts'
import type { Piece } from '../body/outline.ts'
import { itemsOf, readTileList } from '../body/values.ts'
import { fold, readWind, squash } from '../body/words.ts'
import { error, quote, unknownWord } from '../diagnostics.ts'
import { YAKU_NAMES } from '../text/yaku-names.ts'
import type { Diagnostic } from '../types.ts'
import { readExpectations } from './read-expect.ts'
import type { Claim, ClaimedYaku } from './types.ts'

const NONE = /^(?:none|no[ -]?yaku|noten|なし|役なし)$/
const VALUE_TRIPLET = ['yakuhai', 'fanpai', 'value tiles', 'value triplet', '役牌', '翻牌', '飜牌']

let yakuBySpelling: Map<string, ClaimedYaku['yaku']> | undefined

function findYaku(name: string): ClaimedYaku['yaku'] | undefined {
  yakuBySpelling ??= new Map<string, ClaimedYaku['yaku']>([
    ...VALUE_TRIPLET.map((spelling) => [squash(spelling), 'yakuhai'] as const),
    ...Object.entries(YAKU_NAMES).flatMap(([id, { romanized, english, japanese, aliases }]) =>
      [id, romanized, english, japanese, ...aliases].map((spelling) => [squash(spelling), id as YakuId] as const),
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

function readYakuList(value: Piece, problems: Diagnostic[]): ClaimedYaku[] | undefined {
  if (NONE.test(fold(value.text))) return []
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

function readShanten(text: string): number | undefined {
  if (/^(?:tenpai|聴牌|テンパイ)$/.test(text)) return 0
  const digits = /^([-−–]1|\d{1,2})(?:[ -]?(?:shanten|向聴|シャンテン))?$/.exec(text)?.[1]
  return digits === undefined ? undefined : Number(digits.replace(/[−–]/, '-'))
}

/** Reads `expect=`, `yaku=`, `waits=` or `shanten=`: one claim, or none and a problem. */
export function readClaims(value: Piece, option: OptionSyntax, problems: Diagnostic[]): Claim[] {
  const unreadable = (part: string, advice: string): Claim[] => {
    problems.push(error('unreadable-claim', `Can't read ${quote(part)} in ${option.name}=. ${advice}`, value.span))
    return []
  }
  switch (option.name) {
    case 'expect': {
      const { expectations, unread } = readExpectations(value.text)
      if (unread === '' && expectations.length > 0) return [{ ...value, option: 'expect', expectations }]
      return unreadable(
        unread || value.text,
        'Write any of: 1 han, 30 fu, 1,000, 500/1,000, 1,000 all, mangan, no yaku, furiten, legal, illegal.',
      )
    }
    case 'yaku': {
      const list = readYakuList(value, problems)
      return list ? [{ ...value, option: 'yaku', list }] : []
    }
    case 'waits': {
      const tiles = NONE.test(fold(value.text)) ? [] : readTileList(value, option, problems)
      return tiles ? [{ ...value, option: 'waits', tiles: tiles.map((tile) => tile.replace("'", '')) }] : []
    }
    default: {
      const shanten = readShanten(fold(value.text))
      if (shanten !== undefined) return [{ ...value, option: 'shanten', shanten }]
      return unreadable(value.text, 'Write a number: 0 for a ready hand, -1 for a complete one.')
    }
  }
}
