import type { Target } from '../state/tap.ts'

interface Mode {
  readonly label: string
  readonly hint: string
  /** The first is the usual one, and a list offers the others. */
  readonly targets: Readonly<Partial<Record<Target, string>>>
}

/** What a tap on the pad may add. */
export const MODES: readonly Mode[] = [
  { label: 'Hand', hint: 'Tap to add a tile. The 14th wins, or is the draw.', targets: { hand: 'Hand' } },
  {
    label: 'Chi',
    hint: 'Tap the lowest tile of the run.',
    targets: { chi: 'No red five', 'red-chi': 'With a red five' },
  },
  { label: 'Pon', hint: 'Tap the tile of the called triplet.', targets: { pon: 'Pon' } },
  {
    label: 'Kan',
    hint: 'Choose the kind, and tap its tile.',
    targets: { 'closed-kan': 'Closed kan', 'open-kan': 'Open kan', 'added-kan': 'Added kan' },
  },
  {
    label: 'Dora',
    hint: 'Taps add dora, until you choose Hand.',
    targets: { 'dora-indicator': 'Indicators', dora: 'The dora itself' },
  },
  {
    label: 'Ura',
    hint: 'Taps add ura dora, until you choose Hand.',
    targets: { 'ura-indicator': 'Indicators', ura: 'The ura dora itself' },
  },
  {
    label: 'Discards',
    hint: 'Taps add these, until you choose Hand.',
    targets: { discards: 'Your discards', passed: 'Tiles passed', seen: 'Others on show' },
  },
]
