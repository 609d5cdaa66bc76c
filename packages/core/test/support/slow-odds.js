// The player who draws alone, of docs/odds.md, as it is stated: tile strings, the public API, and every move tried.
import { parseHand, ruleset, score, shanten } from '@tilemark/core'
import { count, indicatedBy, plain, remembered, sum, tilesIn, unseenTiles, withTile, without } from './slow-tiles.js'

const LAST_TURN = 18
const FIGURES = ['tenpai', 'win', 'points']

/** The model for a hand of 14 tiles, whose melds follow its first space. */
export function slowModel(text, { turn, seen, discards, ...situation }) {
  const rules = ruleset(situation)
  const ofRules = (tile) => (rules.redFives ? tile : plain(tile))
  const parsed = parseHand(text)
  const first = parsed.concealed.map(ofRules).sort()
  const melds = text.includes(' ') ? text.slice(text.indexOf(' ')) : ''
  const closed = parsed.melds.every(({ type }) => type === 'closed-kan')
  const write = (tiles) => tiles.join('') + melds

  const onShow = [situation.doraIndicator, seen, discards, '4z'.repeat(situation.kita ?? 0)].flatMap(tilesIn)
  const wall = unseenTiles([...first, ...parsed.melds.flatMap(({ tiles }) => tiles), ...onShow].map(ofRules), rules)
  const faces = [...new Set(wall)]
  const draws = LAST_TURN - turn

  const copiesOf = (tile, hand) => count(wall, tile) - Math.max(0, count(hand, tile) - count(first, tile))
  const shantenOf = remembered((hand) => shanten(write(hand), { players: rules.players }))

  const paid = remembered((hand, tile, ura) => {
    return score(write(hand), { ...situation, tsumo: tile, ...(ura && { riichi: true, ura }) }).points
  })
  const indicators = rules.kanDora
    ? Math.max(1, tilesIn(situation.doraIndicator).length + tilesIn(situation.dora).length)
    : 1

  const paidInRiichi = remembered((hand, tile) => {
    const won = withTile(hand, tile)
    const unseen = sum(faces.map((face) => copiesOf(face, won)))
    const meanAfter = (turned) =>
      turned.length === indicators
        ? paid(hand, tile, turned.join(''))
        : sum(faces.map((face) => copiesOf(face, won) * meanAfter([...turned, indicatedBy(face, rules)]))) / unseen
    return meanAfter([])
  })

  /** The discards that 14 tiles can afford, each with the detours left after it. */
  const cutsOf = (tiles, detours) =>
    [...new Set(tiles)]
      .map((cut) => ({ cut, hand: without(tiles, cut) }))
      .map((move) => ({ ...move, detours: detours - (shantenOf(move.hand) === shantenOf(tiles) ? 0 : 1) }))
      .filter((move) => move.detours >= 0)

  /** What a draw offers: a payment if it wins, or else the ways to keep it. */
  const offerOf = (hand, detours, tile) => {
    const drawn = withTile(hand, tile)
    const payment = shantenOf(drawn) === -1 ? paid(hand, tile) : undefined
    const left = detours - (shantenOf(drawn) < shantenOf(hand) ? 0 : 1)
    return { payment, moves: payment || left < 0 ? [] : cutsOf(drawn, left) }
  }

  /** Each figure of 13 tiles, by the draws made. `riichi` is the points if they are locked. */
  const valuesOf = remembered((hand, detours) => {
    const ready = shantenOf(hand) === 0
    const offers = faces
      .map((tile) => ({ tile, copies: copiesOf(tile, hand) }))
      .filter(({ copies }) => copies > 0)
      .map((draw) => ({ ...draw, ...offerOf(hand, detours, draw.tile) }))
      .map((offer) => ({ ...offer, outcomes: offer.moves.map((move) => valuesOf(move.hand, move.detours)) }))
    const helpful = offers.filter(({ tile }) => shantenOf(withTile(hand, tile)) < shantenOf(hand))
    const improving = sum(helpful.map(({ copies }) => copies))
    const values = Object.fromEntries([...FIGURES, 'riichi'].map((figure) => [figure, Array(draws + 1).fill(0)]))

    for (let k = draws - 1; k >= 0; k--) {
      const step = (figure, worth) => {
        const later = values[figure][k + 1]
        const gains = offers.map((offer) => offer.copies * (worth(offer, later) - later))
        values[figure][k] = later + sum(gains) / Math.max(wall.length - k, improving)
      }
      for (const figure of FIGURES) {
        step(figure, ({ payment, outcomes }, later) => {
          if (payment) return figure === 'points' ? payment : 1
          return Math.max(later, ...outcomes.map((outcome) => outcome[figure][k + 1]))
        })
      }
      if (ready && closed) step('riichi', ({ payment, tile }, later) => (payment ? paidInRiichi(hand, tile) : later))
      values.points[k] = Math.max(values.points[k], values.riichi[k])
    }
    if (ready) values.tenpai.fill(1)
    return values
  })

  return { first, wall, draws, write, shantenOf, cutsOf, offerOf, valuesOf }
}

/** The rows of `odds`, in no order. */
export function slowOdds(text, { detours = 1, ...situation }) {
  const { first, cutsOf, valuesOf, shantenOf } = slowModel(text, situation)
  return cutsOf(first, detours).map((move) => {
    const { tenpai, win, points } = valuesOf(move.hand, move.detours)
    const figures = { tenpai: tenpai[0], win: win[0], points: points[0], winByTurn: win }
    return { tile: move.cut, shanten: shantenOf(move.hand), ...figures }
  })
}
