// What the writers share. They all start from a paipu, stretched to three players by `kita` events.

/** `m123p4` as `['m1', 'm2', 'm3', 'p4']`. */
export function tilesOf(text) {
  return text.split(/(?=[mpsz])/).flatMap((group) => (group.match(/\d/g) ?? []).map((rank) => group[0] + rank))
}

export function kindOf(tile) {
  return 9 * 'mpsz'.indexOf(tile[0]) + (+tile[1] || 5) - 1
}

export function meldOf({ l, m }) {
  const tiles = tilesOf(m)
  const mark = m.search(/[+=-]/)
  if (mark < 0) return { type: 'ankan', own: tiles }
  if (/[+=-]\d$/.test(m) && tiles.length === 4) return { type: 'kakan', tile: tiles[3] }
  const type = tiles.length === 4 ? 'daiminkan' : kindOf(tiles[0]) === kindOf(tiles[1]) ? 'pon' : 'chi'
  return { type, from: (l + ' +=-'.indexOf(m[mark])) % 4, tile: tiles[mark - 2], own: tiles.toSpliced(mark - 2, 1) }
}

/** Turns seats into the chairs of Tenhou and mjai, where the first dealer is 0. */
export function chairsOf({ jushu, shoupai: { length } }) {
  const byChair = (list, empty) =>
    [0, 1, 2, 3].map((chair) => (chair < length ? list[(chair - jushu + length) % length] : empty))
  return { chair: (seat) => (seat + jushu) % length, byChair }
}

export function namesByChair({ player, qijia }) {
  return [...player.slice(qijia), ...player.slice(0, qijia)]
}

/** A round's events as `[name, event]`, with each indicator where Tenhou has it: before the draw or discard, not after. */
export function tenhouOrder(round) {
  const events = round.map((item) => Object.entries(item)[0])
  for (const [at, [name]] of events.entries()) {
    if (name === 'kaigang' && ['dapai', 'gangzimo'].includes(events[at - 1][0]))
      events.splice(at - 1, 2, events[at], events[at - 1])
  }
  return events
}
