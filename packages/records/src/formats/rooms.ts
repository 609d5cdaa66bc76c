import type { Rules } from '../game/model.ts'

/** As in 四鳳南喰赤: players, room, length, and then 喰 for open tanyao and 赤 for red fives. */
const TENHOU_ROOM = /^[三四]?[般上特鳳若銀琥孔][東南](喰?)(赤?)/
const SOUL_ROOM = /の間|之[间間]|\bRoom\b|大会戦|友人戦|交流戦|\bFriendly\b|\bTournament\b/

export function tenhouRules({ reds = true, openTanyao = true }): Rules {
  return { rules: 'tenhou', ...(!reds && { redFives: false }), ...(!openTanyao && { openTanyao: false }) }
}

/** What the name of a room tells of its rules. `reds` is the record's own word on red fives, which goes first. */
export function rulesOfRoom(name: unknown, reds?: boolean): Rules {
  const text = typeof name === 'string' ? name : ''
  const room = TENHOU_ROOM.exec(text)
  const rules = tenhouRules({ reds: reds ?? room?.[2] !== '', openTanyao: room?.[1] !== '' })
  return !room && SOUL_ROOM.test(text) ? { ...rules, rules: 'mahjong-soul' } : rules
}
