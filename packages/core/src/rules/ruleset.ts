import type { RuleOptions, Ruleset } from '../types/situation.ts'
import { RULESETS } from './presets.ts'

/** A preset with its overrides. */
export function ruleset(options: RuleOptions = {}): Ruleset {
  const preset = RULESETS[options.rules ?? 'tenhou']
  const overrides = Object.entries(options).filter(([field, value]) => field in preset && value !== undefined)
  return { ...preset, ...Object.fromEntries(overrides) }
}
