import type { Meld, Tile } from '@tilemark/core'
import type { DrawnTile } from '../draw/index.ts'
import type { Layout } from '../layout.ts'
import type { Language } from '../types.ts'

/** How a screen reader hears tiles. It stands apart from the views' phrases, so that drawing alone needs none of those. */
interface Voice {
  readonly comma: string
  readonly pause: string
  readonly redFive: string
  readonly suits: Readonly<Record<string, string>>
  readonly suited: (ranks: string, suit: string) => string
  /** `0z` to `9z`, and `0x` to `9x`. */
  readonly z: readonly string[]
  readonly x: readonly string[]
  readonly poses: Readonly<Record<DrawnTile['pose'], string>>
  readonly repeated: (name: string, count: number) => string
  readonly melds: Readonly<Record<Meld['type'], string>>
  readonly meld: (type: string, tiles: string, ofHonours: boolean) => string
  readonly withRed: string
  readonly newTile: Readonly<Record<NewTileRole, string>>
}

export type NewTileRole = 'ron' | 'tsumo' | 'draw' | 'discard'

// prettier-ignore
const VOICES: Readonly<Record<Language, Voice>> = {
  en: {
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
  },
  ja: {
    comma: '、',
    pause: '。',
    redFive: '赤5',
    suits: { m: '萬子', p: '筒子', s: '索子' },
    suited: (ranks, suit) => `${suit}の${ranks}`,
    z: ['伏せ牌', '東', '南', '西', '北', '白', '發', '中', '空白', '不明な牌'],
    x: ['上矢印', '下矢印', '左矢印', '右矢印', 'チー', 'ポン', 'カン', 'ツモ', 'ロン', 'リーチ'],
    poses: { upright: '', sideways: '横向き', stacked: '二枚重ね' },
    repeated: (name, count) => `${name}${count}枚`,
    melds: { chi: 'チー', pon: 'ポン', 'open-kan': '大明槓', 'added-kan': '加槓', 'closed-kan': '暗槓' },
    meld: (type, tiles) => `${tiles}の${type}`,
    withRed: '（赤5入り）',
    newTile: { ron: 'ロン、', tsumo: 'ツモ、', draw: 'ツモ牌、', discard: '他家の打牌、' },
  },
}

/** Neighbours that are said together: numbers of one suit, or upright copies of one honour. */
function phrasesOf(tiles: readonly DrawnTile[], voice: Voice): DrawnTile[][] {
  const phrases: DrawnTile[][] = []
  tiles.forEach((tile, index) => {
    const last = tiles[index - 1]
    const suit = tile.face[1]!
    const joins = voice.suits[suit]
      ? last?.face[1] === suit
      : suit === 'z' && last?.face === tile.face && last.pose === 'upright' && tile.pose === 'upright'
    if (joins) phrases.at(-1)!.push(tile)
    else phrases.push([tile])
  })
  return phrases
}

export function speakTiles(tiles: readonly DrawnTile[], lang: Language): string {
  const voice = VOICES[lang]
  const spoken = phrasesOf(tiles, voice).map((phrase) => {
    const { face, pose } = phrase[0]!
    const suit = voice.suits[face[1]!]
    if (suit) {
      const ranks = phrase.map((tile) => (tile.face[0] === '0' ? voice.redFive : tile.face[0]) + voice.poses[tile.pose])
      return voice.suited(ranks.join(voice.comma), suit)
    }
    const name = voice[face[1] as 'z' | 'x'][Number(face[0])]!
    return phrase.length > 1 ? voice.repeated(name, phrase.length) : name + voice.poses[pose]
  })
  return spoken.join(voice.comma)
}

function speakFaces(faces: readonly Tile[], lang: Language): string {
  return speakTiles(
    faces.map((face) => ({ face, pose: 'upright' })),
    lang,
  )
}

function speakMeld({ type, tiles }: Meld, lang: Language): string {
  const voice = VOICES[lang]
  const kinds = [...new Set(tiles.map((tile) => tile.replace('0', '5')))].sort()
  const red = tiles.some((tile) => tile[0] === '0') ? voice.withRed : ''
  return voice.meld(voice.melds[type], speakFaces(kinds, lang), kinds[0]![1] === 'z') + red
}

/** "2, 3, 4 of characters, …; ron on 2 of bamboo; pon of red dragons" */
export function speakHand(layout: Layout, lang: Language, newTile?: { tile: Tile; role: NewTileRole }): string {
  const voice = VOICES[lang]
  const parts = [
    speakTiles(layout.concealed, lang),
    newTile && voice.newTile[newTile.role] + speakFaces([newTile.tile], lang),
    ...layout.melds.map(({ meld }) => speakMeld(meld, lang)),
  ]
  return parts.filter(Boolean).join(voice.pause)
}
