import type { RulesetName } from '@tilemark/core'

export const RULESET_NAMES: Readonly<Record<RulesetName, string>> = {
  tenhou: 'Tenhou',
  'mahjong-soul': 'Mahjong Soul',
  'ema-2016': 'EMA 2016',
  'ema-2025': 'EMA 2025',
  'wrc-2025': 'WRC 2025',
  'm-league': 'M.League',
  'jpml-a': 'JPML A',
  'tenhou-sanma': 'Tenhou sanma',
  'mahjong-soul-sanma': 'Mahjong Soul sanma',
}
