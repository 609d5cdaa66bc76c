import { defineOption, type Option, type Options } from '../body/option.ts'
import { oneOf } from '../body/values.ts'
import { FOLLOWS } from '../position/game-options.ts'
import { AT, MOVES } from '../position/moves.ts'
import { SCORES } from '../position/table-options.ts'
import { showsOtherSeats } from '../position/table.ts'
import { VALUE } from '../position/value.ts'
import { countView, improvingTilesView, kindsCountView, kindsView } from './acceptance-values.ts'
import { acceptanceView } from './acceptance.ts'
import { blocksView } from './blocks.ts'
import { choicesView } from './choices.ts'
import { discardsView } from './discards.ts'
import { drawsView } from './draws.ts'
import { kanView } from './kan.ts'
import { needsView } from './needs.ts'
import { noneView } from './none.ts'
import { dangerView, dealInChanceView, expectedPointsView, tenpaiChanceView, winChanceView } from './odds-values.ts'
import { oddsView } from './odds.ts'
import { placementView } from './placement.ts'
import { limitView, pointsView } from './points.ts'
import { problemView } from './problem.ts'
import { replayView } from './replay.ts'
import { riverView } from './river.ts'
import { safetyView } from './safety.ts'
import { scoreTableView } from './score-table.ts'
import { scoreView } from './score.ts'
import { shantenView } from './shanten.ts'
import { shapeView } from './shape.ts'
import { standingsView } from './standings.ts'
import { stepsView } from './steps.ts'
import { tableView } from './table.ts'
import { tilesView } from './tiles.ts'
import { upgradesView } from './upgrades.ts'
import { verdictView } from './verdict.ts'
import type { View } from './view.ts'
import { waitTilesView } from './wait-tiles.ts'
import { waitsView } from './waits.ts'
import { fuView, hanFuView, hanView, paymentView, yakuView } from './win-values.ts'

/** In the order that help lists them, and that `chosenBy` is tried in. */
const ROWS: readonly View[] = [
  tilesView,
  riverView,
  scoreView,
  waitsView,
  discardsView,
  kanView,
  problemView,
  choicesView,
  acceptanceView,
  upgradesView,
  drawsView,
  stepsView,
  shapeView,
  oddsView,
  scoreTableView,
  safetyView,
  placementView,
  standingsView,
  needsView,
  replayView,
  tableView,
  blocksView,
  hanView,
  fuView,
  hanFuView,
  pointsView,
  limitView,
  paymentView,
  yakuView,
  waitTilesView,
  verdictView,
  improvingTilesView,
  kindsView,
  countView,
  kindsCountView,
  shantenView,
  tenpaiChanceView,
  winChanceView,
  dealInChanceView,
  expectedPointsView,
  dangerView,
  noneView,
]

export const VIEWS: ReadonlyMap<string, View> = new Map(ROWS.map((view) => [view.name, view]))

export const SHOW = defineOption({
  example: 'show=waits',
  group: 'display',
  ...oneOf([...VIEWS.keys()]),
  summary: 'The view, or a value for a sentence',
  staysBehind: true,
})

/** The view that a tag names, or that its options choose. */
export function viewOf(options: Options, hasTiles: boolean = true): View {
  // With scores but no hand and no value, `tsumo` is only a way to win, and there is nothing to score.
  const isStandings = !hasTiles && options.has(SCORES, FOLLOWS) && !options.has(VALUE)
  // With `at=` the tag is one table, and no longer the whole hand.
  const chooses = (option: Option): boolean => options.has(option) && !(option === MOVES && options.has(AT))
  const isChosen = (view: View): boolean => (view.chosenBy ?? []).some(chooses) && !(isStandings && view === scoreView)
  const ofNoView = isStandings ? placementView : !hasTiles && showsOtherSeats(options) ? tableView : tilesView
  const otherwise = options.has(MOVES) ? tableView : ofNoView
  return VIEWS.get(options.get(SHOW) ?? '') ?? ROWS.find(isChosen) ?? otherwise
}
