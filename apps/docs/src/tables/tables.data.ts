import { readFileSync } from 'node:fs'
import { paymentChart, type PaymentChart } from './payments.ts'
import { ruleRows, type RuleRow } from './rulesets.ts'
import { yakuRows, type YakuRow } from './yaku.ts'

interface Tables {
  readonly yaku: readonly YakuRow[]
  readonly payments: Readonly<Record<'Non-dealer' | 'Dealer', PaymentChart>>
  readonly rules: readonly RuleRow[]
}

/** VitePress runs `load` at build time and exports its result as `data`, so the guide ships no scorer. */
export declare const data: Tables

export default {
  watch: '../../../../docs/rulesets.md',
  load: ([manual]: string[]): Tables => ({
    yaku: yakuRows(),
    payments: { 'Non-dealer': paymentChart(false), Dealer: paymentChart(true) },
    rules: ruleRows(readFileSync(manual!, 'utf8')),
  }),
}
