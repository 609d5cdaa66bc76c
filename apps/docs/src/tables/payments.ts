import { payment, type PaymentOptions } from '@tilemark/core'

export interface PaymentCell {
  /** Absent where no hand wins that way. */
  readonly ron?: string
  readonly tsumo?: string
  readonly limit: boolean
}

export interface PaymentChart {
  readonly han: readonly number[]
  readonly rows: readonly { readonly fu: number; readonly cells: readonly PaymentCell[] }[]
  readonly limits: readonly ({ readonly name: string; readonly han: string } & PaymentCell)[]
}

const HAN = [1, 2, 3, 4]
const FU = [20, 25, 30, 40, 50, 60, 70, 80, 90, 100, 110]
const LIMIT_HAN = ['5', '6–7', '8–10', '11–12', '13+']

const points = (count: number): string => count.toLocaleString('en')

function cellOf(value: PaymentOptions, canRon = true, canTsumo = true): PaymentCell {
  const ron = canRon ? payment(value) : undefined
  const tsumo = canTsumo ? payment({ ...value, tsumo: true }) : undefined
  return {
    ron: ron && points(ron.points),
    tsumo: tsumo && points(tsumo.fromNonDealer!) + (value.dealer ? ' all' : `/${points(tsumo.fromDealer!)}`),
    limit: (ron ?? tsumo)?.limit !== undefined,
  }
}

// 20 fu is pinfu with menzen tsumo, and 25 fu is seven pairs, which is closed. 1 han 110 fu needs the fu of a closed ron.
const byRon = (han: number, fu: number): boolean => fu > 25 || (fu === 25 && han >= 2)
const byTsumo = (han: number, fu: number): boolean => han >= (fu === 25 ? 3 : fu === 20 || fu === 110 ? 2 : 1)

export function paymentChart(dealer: boolean): PaymentChart {
  const rows = FU.map((fu) => ({
    fu,
    cells: HAN.map((han) => cellOf({ han, fu, dealer }, byRon(han, fu), byTsumo(han, fu))),
  }))
  const limits = LIMIT_HAN.map((range) => {
    const value = { han: parseInt(range), dealer }
    return { name: payment(value).limit!, han: range, ...cellOf(value) }
  })
  return { han: HAN, rows, limits }
}
