// What a record's room and id tell of its rules.
import type { StatedRules } from '../game/model.ts'

/** As in 四鳳南喰赤: players, room, length, and then 喰 for open tanyao and 赤 for red fives. */
const TENHOU_ROOM = /^[三四]?[般上特鳳若銀琥孔][東南](喰?)(赤?)/
/** As in 四特東喰赤, 金の間東 or Gold Room East. */
const EAST_ONLY = /[般上特鳳若銀琥孔間间戦][東东]|Room East/

/** Parts of the names of Mahjong Soul's rooms and events, in Japanese, Chinese and English. */
// prettier-ignore
const SOUL_ROOMS = [
  '雀魂', 'じゃんたま', 'Mahjong ?Soul', 'Majsoul',
  'の間', '之[间間]', '王座[间間]', 'Room\\b',
  '友人[戦场場]', 'Friendly', '大会戦', '比[赛賽][场場]', 'Tour?nament',
  '交流戦', '休[闲閒]普通', 'Casual Match', '特別対局', '活[动動][场場]',
  'ドラさん', '[宝寶]牌狂[热熱]', 'DoraDorara', '配牌(?:公開|明牌)', 'Open Hand Match',
  '龍の割目', '[龙龍]之目玉', 'Chaotic Wall Break', '試練の道', '[试試][炼煉]之道', 'Path of Trial', '[龙龍][争爭]虎[斗鬥]',
  '(?:修羅|赤血|明鏡|闇夜|幻界)の戦', '之[战戰]', '幻境[传傳]', 'Battle of', 'Bloodshed Skirmish', 'Dreamland Odyssey',
]
const SOUL_ROOM = /* @__PURE__ */ new RegExp(SOUL_ROOMS.join('|'), 'i')
const NO_REDS = /Aka Nashi|No Red Fives/i

/** As in `260101-0a1b2c3d-…`, where Tenhou's have ten digits and `gm`. An anonymous id has letters for the digits. */
export function isSoulId(id: unknown): boolean {
  return typeof id === 'string' && /^(?:\d{6}-|\w{6}-\w{8}-\w{4}-)/.test(id)
}

export function tableRules({ reds = true, openTanyao = true, eastOnly = false }): StatedRules {
  return {
    ...(eastOnly && { lastRound: 'east' }),
    ...(!reds && { redFives: false }),
    ...(!openTanyao && { openTanyao: false }),
  }
}

/** What the name of a room tells of its rules. `reds` is the record's own word on red fives, which goes first. */
export function rulesOfRoom(name: unknown, reds?: boolean): StatedRules {
  const text = typeof name === 'string' ? name : ''
  const room = TENHOU_ROOM.exec(text)
  const preset = room ? 'tenhou' : SOUL_ROOM.test(text) ? 'mahjong-soul' : undefined
  return {
    ...(preset && { rules: preset }),
    ...tableRules({
      reds: reds ?? (room?.[2] !== '' && !NO_REDS.test(text)),
      openTanyao: room?.[1] !== '',
      eastOnly: EAST_ONLY.test(text),
    }),
  }
}
