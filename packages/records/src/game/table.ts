import type { Tile } from '@tilemark/core'
import { RecordError } from '../error.ts'
import { isMeld } from './melds.ts'
import type { Call, ClosedKan, Deal, Discard, Meld, Move } from './model.ts'
import { HIDDEN, KINDS, kindOf, NORTH, takeOut, WIND_NAMES } from './tiles.ts'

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

function playersOf({ hands }: Deal): Player[] {
  // Once V8 has compiled a `map`, it gives another kind of array, and all code that plays a move is compiled again.
  const players: Player[] = []
  for (const hand of hands) {
    if (hand.length !== 13)
      throw new RecordError(`${WIND_NAMES[players.length]} is dealt ${hand.length} tiles, not 13.`)
    players.push({
      hand: hand.slice(),
      melds: [],
      river: [],
      called: [],
      turnEnds: [],
      kita: 0,
      riichi: undefined,
      ippatsu: false,
      deposited: false,
    })
  }
  return players
}

/** Plays a round move by move, and throws at the first that can't be made. */
export class Table {
  readonly deal: Deal
  readonly players: readonly Player[]
  readonly moves: Move[] = []
  last: Move | undefined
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
    this.players = playersOf(deal)
    for (const hand of deal.hands) for (const tile of hand) this.uncover(tile)
    this.uncover(deal.indicator)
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
    this.last = move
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
    const { seat, tile, riichi } = move
    if (!isTake(last) || last.seat !== seat) this.refuse(`discards ${tile} out of turn`)
    const drawn = last.type === 'draw' && (last.tile === tile || last.tile === HIDDEN)
    this.#giveUp(player, tile, 'discards')
    if (!drawn && player.riichi) this.refuse(`is in riichi, but discards ${tile} from the hand`)
    if (riichi && player.riichi) this.refuse('declares riichi twice')
    if (riichi && player.melds.some(({ type }) => type !== 'closed-kan')) {
      this.refuse('declares riichi with an open hand')
    }
    // Some records leave a tsumogiri unmarked where it could be nothing else.
    const tsumogiri =
      drawn && (move.tsumogiri || player.riichi !== undefined || (last.tile === tile && !player.hand.includes(tile)))
    // A spread would give moves one more shape, and slow down all code that reads them.
    const discard: Discard = tsumogiri === move.tsumogiri ? move : { type: 'discard', seat, tile, tsumogiri, riichi }
    if (riichi) player.riichi = this.unbroken && player.river.length === 0 ? 'double-riichi' : 'riichi'
    player.ippatsu = riichi
    player.river.push(discard)
    this.seat = (seat + 1) % this.players.length
    return discard
  }

  #call(player: Player, call: Call): void {
    const { last } = this
    const refuse: (why: string) => never = (why) =>
      this.refuse(`calls ${call.type === 'open-kan' ? 'kan' : call.type} on ${call.tile}${why}`)
    if (last?.type !== 'discard' || last.seat !== call.from || last.tile !== call.tile || call.from === call.seat) {
      refuse(", which is not another player's last discard")
    }
    if (call.type === 'chi' && (this.players.length === 3 || (call.from + 1) % 4 !== call.seat)) {
      refuse(this.players.length === 3 ? ' with three players' : ', but not from the left')
    }
    if (player.riichi) refuse(' in riichi')
    if (this.wall === 0) refuse(', the last discard of the round')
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
    // The order matters only once the next tile is drawn.
    if (takeOut(hand, tile)) return
    if (!takeOut(hand, HIDDEN)) this.refuse(`${verb} ${tile}, which is not in the hand`)
    this.uncover(tile)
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
