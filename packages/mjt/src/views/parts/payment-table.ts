import { WINDS, type Settlement, type Situation, type Wind } from '@tilemark/core'
import { withCommas } from '@tilemark/shared'
import { capitalize } from '../../languages/capitalize.ts'
import type { Phrases } from '../../languages/phrases.ts'
import { STICK } from '../../position/deposits.ts'
import { cell, toned, type Block, type Cell } from '../../report/model.ts'

function change(points: number): Cell {
  return cell(points > 0 ? toned('good', `+${withCommas(points)}`) : `−${withCommas(-points)}`)
}

/** Who pays what, with honba and sticks. Nothing for a ron whose points say it all. */
export function paymentBlocks(win: Settlement, situation: Situation, say: Phrases): Block[] {
  const { seat = 'S', from, pao, sticks = 0 } = situation
  if (win.fromNonDealer === undefined && win.total === win.points && !pao) return []
  const dealtIn = situation.chankan ? 'robbed' : 'discarder'
  const seatRow = (wind: Wind, points: number): Cell[] => {
    const roles: Partial<Record<keyof Phrases['roles'], Wind>> = {
      dealer: 'E',
      winner: seat,
      [dealtIn]: from,
      liable: pao,
    }
    const held = (Object.keys(roles) as (keyof typeof roles)[]).filter((role) => roles[role] === wind)
    return [
      cell(
        say.payer(
          wind,
          held.map((role) => say.roles[role]),
        ),
      ),
      change(points),
    ]
  }
  const paid = win.total - sticks * STICK
  const payers = [say.roles[dealtIn], ...(pao ? [say.roles.liable] : [])].join(say.comma)
  const seatRows = (deltas: readonly number[]): Cell[][] => {
    const alike = (wind: Wind): Wind[] =>
      [seat, from, pao, 'E'].includes(wind)
        ? [wind]
        : WINDS.slice(1, deltas.length).filter((other) => ![seat, from, pao].includes(other))
    return deltas.flatMap((points, index) => {
      const [first, ...others] = alike(WINDS[index]!)
      if (points === 0 || first !== WINDS[index]) return []
      return [others.length > 0 ? [cell(say.eachPays([first!, ...others])), change(points)] : seatRow(first!, points)]
    })
  }
  const rows = (win.deltas && seatRows(win.deltas)) ?? [
    [cell(capitalize(payers)), change(-paid)],
    seatRow(seat, win.total),
  ]
  if (sticks > 0) rows.push([cell(capitalize(say.sticksTaken)), change(-sticks * STICK)])
  const honba = paid - win.points
  return [
    { kind: 'table', head: [say.headings.payment, ''], rows, endsInNumbers: true },
    ...(honba > 0 ? [{ kind: 'note', line: [say.honbaIncluded(withCommas(honba))] } as const] : []),
  ]
}
