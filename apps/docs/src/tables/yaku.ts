import { YAKU, type YakuId, type YakuValue } from '@tilemark/core'
import { YAKU_NAMES } from '@tilemark/mjt'

export interface YakuRow {
  readonly id: YakuId
  readonly romanized: string
  readonly english: string
  readonly japanese: string
  readonly closed: string
  /** Absent if the hand must be closed. */
  readonly open?: string
  readonly yakuman: boolean
  readonly link: string
}

const YAKUHAI: readonly YakuId[] = ['haku', 'hatsu', 'chun', 'seat-wind', 'round-wind']

function worth(han: number, { id, yakuman }: YakuValue): string {
  if (id === 'renhou') return 'By ruleset'
  return yakuman ? 'Yakuman' : `${han} han`
}

export function yakuRows(): YakuRow[] {
  return YAKU.map((yaku) => {
    const { id, closed, open, yakuman } = yaku
    const { romanized, english, japanese } = YAKU_NAMES[id]
    const values = { closed: worth(closed, yaku), open: open === null ? undefined : worth(open, yaku) }
    const link = YAKUHAI.includes(id) ? '/guide/yakuhai' : `/guide/yaku/${id}`
    return { id, romanized, english, japanese, ...values, yakuman, link }
  })
}
