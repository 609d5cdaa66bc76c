/** Each preset's name in English. */
export const RULESET_NAMES = {
  tenhou: 'Tenhou',
  'mahjong-soul': 'Mahjong Soul',
  'ema-2016': 'EMA 2016',
  'ema-2025': 'EMA 2025',
  'wrc-2025': 'WRC 2025',
  'm-league': 'M.League',
  'jpml-a': 'JPML A',
  'tenhou-sanma': 'Tenhou three-player',
  'mahjong-soul-sanma': 'Mahjong Soul three-player',
} as const
