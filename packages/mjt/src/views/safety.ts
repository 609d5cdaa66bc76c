import { kindOf, type SafetyClass, type SeatSafety, type Tile, type TileSafety } from '@tilemark/core'
import type { SafetyJson } from '../json.ts'
import { capitalize } from '../languages/capitalize.ts'
import type { Phrases } from '../languages/phrases.ts'
import { tileString, upright } from '../layout.ts'
import { lacksThreat, safetyOf } from '../position/safety.ts'
import { opponentsOf, type Opponent } from '../position/table.ts'
import { cell, joined, tileList, toned, type Block, type Cell, type Line } from '../report/model.ts'
import { alike } from './parts/merge-rows.ts'
import { defineView } from './view.ts'

const CLASSES: readonly SafetyClass[] = ['genbutsu', 'honour', 'suji', 'no-chance', 'one-chance', 'half-suji', 'live']
const CLAIMED: readonly SafetyClass[] = ['genbutsu', 'suji', 'no-chance', 'one-chance']

const facesOf = (list: readonly { readonly tile: Tile }[]): Tile[] => list.map(({ tile }) => tile)

function evidenceOf({ tile, class: name, left, twoSided }: TileSafety, { river }: Opponent, say: Phrases): Line[] {
  const { evidence } = say.table
  const isDiscarded = (kind: Tile): boolean => river.some(({ face }) => kindOf(face) === kind)
  if (name === 'genbutsu') return [[toned('muted', isDiscarded(tile) ? evidence.discarded : evidence.passed)]]
  if (name === 'honour') return [[toned('muted', say.left(left))]]
  const furiten = twoSided.filter(({ byFuriten }) => byFuriten).map(({ otherWait }) => otherWait)
  const others = twoSided.filter(({ byFuriten }) => !byFuriten)
  const remaining = others.filter(({ byCount }) => !byCount)
  const withLeft = (shapes: typeof others, copies: number): Tile[] =>
    facesOf(shapes.flatMap(({ tiles }) => tiles).filter(({ left }) => left === copies))
  const lists: [string, Tile[][]][] = [
    [evidence.discarded, [furiten.filter(isDiscarded)]],
    [evidence.passed, [furiten.filter((wait) => !isDiscarded(wait))]],
    [evidence.noneLeft, [withLeft(others, 0)]],
    name === 'one-chance'
      ? [evidence.oneLeft, [withLeft(remaining, 1)]]
      : [evidence.mayHold, remaining.map(({ tiles }) => facesOf(tiles))],
  ]
  return lists.flatMap(([text, groups]): Line[] =>
    groups.flat().length > 0 ? [[toned('muted', text), ' ', { groups: groups.map(upright) }]] : [],
  )
}

/** Fewest combinations first. Tiles of which the same is said share a row. */
function rowsOf({ tiles }: SeatSafety, opponent: Opponent, say: Phrases): Cell[][] {
  const rank = (judged: TileSafety): number => CLASSES.indexOf(judged.class)
  const sorted = tiles.toSorted((a, b) => a.combinations - b.combinations || rank(a) - rank(b))
  const said = (judged: TileSafety): unknown => [judged.class, judged.combinations, evidenceOf(judged, opponent, say)]
  return alike(sorted, said).map((same) => {
    const [first] = same
    const name = capitalize(say.table.classes[first.class])
    const title = toned(first.class === 'genbutsu' ? 'good' : first.class === 'live' ? 'bad' : 'strong', name)
    const reasons = joined([[title], ...evidenceOf(first, opponent, say)], ' ')
    return [cell(tileList(facesOf(same))), [reasons], cell(String(first.combinations))]
  })
}

function seatBlocks(judged: SeatSafety, opponent: Opponent, say: Phrases): Block[] {
  const { headings, against, orphans } = say.table
  const exposed = judged.tiles.filter(({ kokushi }) => kokushi)
  return [
    { kind: 'headline', line: [toned('strong', against(judged.seat))] },
    {
      kind: 'table',
      head: [headings.tile, headings.safety, headings.combinations],
      rows: rowsOf(judged, opponent, say),
      endsInNumbers: true,
    },
    ...(judged.maybePassed
      ? [{ kind: 'note', line: [say.table.maybePassed, ' ', tileList(judged.maybePassed)] } as const]
      : []),
    ...(exposed.length > 0 ? [{ kind: 'note', line: [orphans, ' ', tileList(facesOf(exposed))] } as const] : []),
  ]
}

function briefOf({ seat, tiles, maybePassed }: SeatSafety, say: Phrases): Line {
  const classes = CLASSES.slice(0, -1).flatMap((name): Line[] => {
    const faces = facesOf(tiles.filter((judged) => judged.class === name))
    return faces.length > 0 ? [[say.table.classes[name], ' ', tileList(faces)]] : []
  })
  return [
    say.table.against(seat),
    say.colon,
    ...(classes.length > 0 ? joined(classes, say.comma) : [say.table.allLive]),
    maybePassed ? toned('muted', say.bracket(say.table.orderUnknown)) : '',
  ]
}

export const safetyView = defineView({
  name: 'safety',
  form: 'figure',
  uses: ['safety'],
  needs: 'hand',
  misfit: lacksThreat,
  ask: (position) => safetyOf(position),
  tell: (seats, { position, say }) => {
    const opponents = opponentsOf(position)
    const blocks = seats.flatMap((judged) =>
      seatBlocks(
        judged,
        opponents.find(({ seat }) => seat === judged.seat)!,
        say,
      ),
    )
    return {
      brief: joined(
        seats.map((judged) => briefOf(judged, say)),
        say.semicolon,
      ),
      blocks: [...blocks, { kind: 'note', line: [say.table.combinationsMean] }],
    }
  },
  json: (seats) => {
    const byKind = ({ tiles }: SeatSafety): SafetyJson =>
      Object.fromEntries(tiles.map(({ tile, class: name, combinations }) => [tile, { class: name, combinations }]))
    const unsure = seats.flatMap(({ seat, maybePassed }) => (maybePassed ? [[seat, maybePassed] as const] : []))
    return {
      safety: Object.fromEntries(seats.map((judged) => [judged.seat, byKind(judged)])),
      maybePassed: unsure.length > 0 ? Object.fromEntries(unsure) : undefined,
    }
  },
  suggest: (seats) =>
    CLAIMED.flatMap((name) => {
      const holds = (index: number): boolean =>
        seats.every(({ tiles }) => tiles[index]!.class === name && !tiles[index]!.undecided?.includes(name))
      const tiles = tileString(seats[0]!.tiles.filter((_, index) => holds(index)))
      return tiles ? [`${name}=${tiles}`] : []
    }),
})
