import type { Tile } from '@tilemark/core'
import { RecordError } from '../error.ts'
import { isMeld } from './melds.ts'
import type { Call, ClosedKan, Deal, Discard, Meld, Move } from './model.ts'
import { HIDDEN, KINDS, kindOf, NORTH, WIND_NAMES } from './tiles.ts'

export interface Player {
  /** With the tile just drawn, which is last. */
  readonly hand: Tile[]
  readonly melds: Meld[]
  readonly river: Discard[]
  /** Those of its discards that another player took. */
  readonly called: Discard[]
  /** For each of its turns, how many moves lead up to it: through its last draw or call before the discard. */
  readonly turnEnds: number[]
  kita: number
  riichi: 'riichi' | 'double-riichi' | undefined
  ippatsu: boolean
  /** Whether its riichi stick is on the table, which it is once the discard has passed. */
  deposited: boolean
}

const LIVE_TILES: Readonly<Record<number, number>> = { 3: 55, 4: 70 }

/** Plays a round move by move, and throws at the first that can't be made. */
export class Table {
  readonly deal: Deal
  readonly players: readonly Player[]
  readonly moves: Move[] = []
  /** Live tiles left. */
  wall: number
  kans = 0
  /** Whether no call, kan or North has broken the order of turns. */
  unbroken = true
  /** Whether the last draw replaced a kan or a North. */
  replacement = false
  /** Whose move is being made, or is due. */
  seat = 0
  readonly #copies = new Uint8Array(KINDS.length)

  constructor(deal: Deal) {
    this.deal = deal
    this.wall = LIVE_TILES[deal.hands.length]!
    this.players = deal.hands.map((hand, seat) => {
      if (hand.length !== 13) throw new RecordError(`${WIND_NAMES[seat]} is dealt ${hand.length} tiles, not 13.`)
      return {
        hand: [...hand],
        melds: [],
        river: [],
        called: [],
        turnEnds: [],
        kita: 0,
        riichi: undefined,
        ippatsu: false,
        deposited: false,
      }
    })
    for (const hand of deal.hands) for (const tile of hand) this.uncover(tile)
    this.uncover(deal.indicator)
  }

  get last(): Move | undefined {
    return this.moves[this.moves.length - 1]
  }

  /** Riichi deposits on the table. */
  get sticks(): number {
    return this.deal.sticks + this.players.filter(({ deposited }) => deposited).length
  }

  /** Counts a tile that comes out of the wall. */
  uncover(tile: Tile): void {
    if (tile === HIDDEN) return
    const kind = kindOf(tile)
    if (this.players.length === 3 && kind > 0 && kind < 8) throw new RecordError(`Three players have no ${tile}.`)
    if (++this.#copies[kind]! > 4) throw new RecordError(`A fifth ${KINDS[kind]} comes into play.`)
  }

  play(move: Move): void {
    const due = this.seat
    this.seat = move.seat
    const player = this.players[move.seat]!
    switch (move.type) {
      case 'draw':
        this.#draw(player, move.tile, move.seat === due)
        break
      case 'chi':
      case 'pon':
      case 'open-kan':
        this.#call(player, move)
        break
      case 'discard':
        move = this.#discard(player, move)
        break
      case 'closed-kan':
        this.#closedKan(player, move)
        break
      case 'added-kan':
        this.#addedKan(player, move.tile)
        break
      case 'kita':
        this.#kita(player)
    }
    this.moves.push(move)
    if (isTake(move)) player.turnEnds[player.river.length] = this.moves.length
  }

  /** Throws, naming the player whose move it is. */
  refuse(what: string): never {
    throw new RecordError(`${WIND_NAMES[this.seat]} ${what}.`)
  }

  #draw(player: Player, tile: Tile, isDue: boolean): void {
    const { last } = this
    if (!isDue || isTake(last)) this.refuse('draws out of turn')
    if (this.wall-- === 0) this.refuse('draws from an empty wall')
    this.replacement = last !== undefined && last.type !== 'discard'
    // A kan or a North that is robbed never happened, so it breaks nothing before its replacement is drawn.
    if (this.replacement) this.#breakTurns()
    this.#passDiscard()
    this.uncover(tile)
    player.hand.push(tile)
  }

  #discard(player: Player, move: Discard): Discard {
    const { last } = this
    const { tile } = move
    if (!isTake(last) || last.seat !== move.seat) this.refuse(`discards ${tile} out of turn`)
    const drawn = last.type === 'draw' && (last.tile === tile || last.tile === HIDDEN)
    this.#giveUp(player, tile, 'discards')
    if (!drawn && player.riichi) this.refuse(`is in riichi, but discards ${tile} from the hand`)
    if (move.riichi && player.riichi) this.refuse('declares riichi twice')
    if (move.riichi && player.melds.some(({ type }) => type !== 'closed-kan')) {
      this.refuse('declares riichi with an open hand')
    }
    // Some records leave a tsumogiri unmarked where it could be nothing else.
    const forced = player.riichi !== undefined || (last.tile === tile && !player.hand.includes(tile))
    const tsumogiri = drawn && (move.tsumogiri || forced)
    const discard = tsumogiri === move.tsumogiri ? move : { ...move, tsumogiri }
    if (move.riichi) player.riichi = this.unbroken && player.river.length === 0 ? 'double-riichi' : 'riichi'
    player.ippatsu = move.riichi
    player.river.push(discard)
    this.seat = (move.seat + 1) % this.players.length
    return discard
  }

  #call(player: Player, call: Call): void {
    const { last } = this
    const calls = `calls ${call.type === 'open-kan' ? 'kan' : call.type} on ${call.tile}`
    if (last?.type !== 'discard' || last.seat !== call.from || last.tile !== call.tile || call.from === call.seat) {
      this.refuse(`${calls}, which is not another player's last discard`)
    }
    if (call.type === 'chi' && (this.players.length === 3 || (call.from + 1) % 4 !== call.seat)) {
      this.refuse(this.players.length === 3 ? `${calls} with three players` : `${calls}, but not from the left`)
    }
    if (player.riichi) this.refuse(`${calls} in riichi`)
    if (this.wall === 0) this.refuse(`${calls}, the last discard of the round`)
    this.#meld(player, call)
    this.players[call.from]!.called.push(last)
    this.#passDiscard()
    this.#breakTurns()
  }

  #closedKan(player: Player, kan: ClosedKan): void {
    this.#needDraw('declares a kan')
    this.#meld(player, kan)
  }

  #addedKan(player: Player, tile: Tile): void {
    this.#needDraw('declares a kan')
    const index = player.melds.findIndex((meld) => meld.type === 'pon' && kindOf(meld.tile) === kindOf(tile))
    if (index < 0) this.refuse(`adds ${tile} to no pon`)
    this.#giveUp(player, tile, 'adds')
    player.melds[index] = { ...(player.melds[index] as Call), added: tile }
    this.#countKan()
  }

  #kita(player: Player): void {
    if (this.players.length === 4) this.refuse('sets a North aside with four players')
    this.#needDraw('sets a North aside')
    this.#giveUp(player, NORTH, 'sets aside')
    player.kita++
  }

  #meld(player: Player, meld: Meld): void {
    if (!isMeld(meld)) this.refuse(`makes a ${meld.type.replace('-', ' ')} of tiles that are none`)
    for (const tile of meld.own) this.#giveUp(player, tile, 'melds')
    if (meld.own.length > 2) this.#countKan()
    player.melds.push(meld)
  }

  #countKan(): void {
    if (++this.kans > 4) this.refuse('declares a fifth kan')
  }

  #needDraw(what: string): void {
    const { last } = this
    if (last?.type !== 'draw' || last.seat !== this.seat) this.refuse(`${what} without having just drawn`)
  }

  #giveUp({ hand }: Player, tile: Tile, verb: string): void {
    if (tile === HIDDEN) this.refuse(`${verb} a hidden tile`)
    let index = hand.indexOf(tile)
    if (index < 0) {
      index = hand.indexOf(HIDDEN)
      if (index < 0) this.refuse(`${verb} ${tile}, which is not in the hand`)
      this.uncover(tile)
    }
    // The order matters only once the next tile is drawn.
    hand[index] = hand[hand.length - 1]!
    hand.pop()
  }

  #passDiscard(): void {
    const { last } = this
    if (last?.type === 'discard' && last.riichi) this.players[last.seat]!.deposited = true
  }

  #breakTurns(): void {
    this.unbroken = false
    for (const player of this.players) player.ippatsu = false
  }
}

/** Whether a move leaves its player with a tile to discard. */
function isTake(move: Move | undefined): move is Move & { type: 'draw' | 'chi' | 'pon'; tile: Tile } {
  return move?.type === 'draw' || move?.type === 'chi' || move?.type === 'pon'
}
