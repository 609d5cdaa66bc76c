import { fold } from '@tilemark/shared'

/** Japanese, traditional and simplified forms of one character. */
const SAME_CHARACTERS =
  '満滿满 貫贯 発發发 対對对 国國 双雙 断斷 么幺 宝寶 気氣气 盃杯 槓杠 槍搶抢枪 嶺岭 開开 純纯 帯帶带 緑綠绿 蓮莲 燈灯 頭头 ' +
  '単單单 騎骑 聴聽听 場场 風风 東东 門门 撈捞 魚鱼 順顺 裏裡里 紅红 点點 翻飜 両兩两 無无 数數 種种 張张 親亲 荘莊庄 閑閒闲 ' +
  '栄榮荣 連连 圏圈 計计 進进 鳳凤 託托 輪轮 車车 没沒 墊垫 銃铳 個个 並并 與与 還还 後后 標标 題题 規规 則则 説說说 ' +
  '聯联 賽赛 簡简 体體 語语 詐诈 餘余 剰剩 過过 見见 捨舍 棄弃 顯显 総總总 為爲为 隻只 贏赢 龍竜龙 齊斉齐'

/** Kana by their vowel, after the marks that make that vowel long. */
const KANA = [
  ['アァ', 'アカサタナハマヤラワガザダバパャァ'],
  ['イィ', 'イキシチニヒミリギジヂビピィ'],
  ['ウゥ', 'ウクスツヌフムユルグズヅブプュゥ'],
  ['エェイ', 'エケセテネヘメレゲゼデベペェ'],
  ['オォウ', 'オコソトノホモヨロゴゾドボポョォ'],
] as const

const GAP = /[\s_.'’\p{Pd}\u200b-\u200d\u2060]/u

let plainForms: Map<string, string> | undefined

/** Text in one width and case, with no accents. It is still fit to quote. */
export function tidy(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase()
  return fold(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .replace(/(?<![ぁ-ヺー])ー|−/g, '-')
}

/** People set these inside a word as they please. */
export function isGap(character: string): boolean {
  return GAP.test(character)
}

function plainForm(character: string): string {
  if (character < 'ぁ') return character
  if (character <= 'ゖ') return String.fromCharCode(character.charCodeAt(0) + 0x60)
  plainForms ??= new Map(SAME_CHARACTERS.split(' ').flatMap((forms) => [...forms].map((form) => [form, forms[0]!])))
  return plainForms.get(character) ?? character
}

function lengthens(letter: string, key: string): boolean {
  const last = key.slice(-1)
  // Japanese has no `fou`, and `four` is not `for`.
  if (letter >= 'a' && letter <= 'z') return letter === last || /(?<!f)o[uh]$|ei$/.test(key.slice(-2) + letter)
  if (letter < 'ァ' || last === '') return false
  return 'ーッ'.includes(letter) || KANA.some(([marks, kana]) => marks.includes(letter) && kana.includes(last))
}

/** Adds a character of tidy text to a word's key, in which `chiitoitsu` is `chitoitsu`, and `ほうてい` is `ホーテー`. */
export function extendKey(key: string, character: string): string {
  const letter = character === '々' ? key.slice(-1) : plainForm(character)
  return isGap(letter) || lengthens(letter, key) ? key : key + letter
}

export function keyOf(word: string): string {
  return tidy(word).split('').reduce(extendKey, '')
}
