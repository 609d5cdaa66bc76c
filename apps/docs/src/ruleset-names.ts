import type { RulesetName } from '@tilemark/core'
import { RULESET_NAMES as FULL_NAMES } from '@tilemark/shared'

/** Short enough for a table's heading. */
export const RULESET_NAMES = Object.fromEntries(
  Object.entries(FULL_NAMES).map(([preset, name]) => [preset, name.replace('three-player', 'sanma')]),
) as Readonly<Record<RulesetName, string>>
