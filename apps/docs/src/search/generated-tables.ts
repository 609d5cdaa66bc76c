// The search reads a page before Vue has filled in its generated tables, so it is told here what they will show.
import { RULESETS } from '@tilemark/core'
import { OPTIONS } from '@tilemark/mjt'
import { paymentChart } from '../tables/payments.ts'

interface Contents {
  /** What a reader looks up in the table. */
  readonly names: readonly string[]
  readonly text: readonly string[]
}

const HAN_AND_FU = [
  ['han', 'fu'],
  ['翻', '符'],
  ['番', '符'],
]

/** A cell is named by its points, and as `4 han 30 fu` or `30符4翻`. */
function payments(): Contents {
  const charts = [paymentChart(false), paymentChart(true)]
  const { han, rows, limits } = charts[0]!
  const values = HAN_AND_FU.flatMap(([hanWord, fuWord]) =>
    han.flatMap((count) => rows.map(({ fu }) => [`${count} ${hanWord}`, `${fu} ${fuWord}`])),
  )
  const cells = charts.flatMap(({ rows, limits }) => [...rows.flatMap(({ cells }) => cells), ...limits])
  return {
    names: [
      ...values.flatMap(([han, fu]) => [`${han} ${fu}`, `${fu} ${han}`]),
      ...new Set(cells.flatMap(({ ron = '', tsumo = '' }) => [ron, tsumo])),
    ],
    text: ['Dealer, non-dealer, ron, tsumo, fu', ...limits.map(({ name, han }) => `${name} ${han} han`)],
  }
}

/** A ruleset is named with its edition, as `ema-2016`, and without. */
function rulesets(): Contents {
  return {
    names: Object.keys(RULESETS).flatMap((name) => [name, name.replace(/-\w$|-\d+$/, '')]),
    text: OPTIONS.filter(({ group }) => group === 'rule').map(({ summary }) => summary),
  }
}

export function generatedTablesIn(html: string): Contents[] {
  return Object.entries({ PaymentTable: payments, RulesetTable: rulesets })
    .filter(([component]) => html.includes(`<${component}`))
    .map(([, contents]) => contents())
}
