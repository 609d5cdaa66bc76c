export function median(values) {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

export function millisecondsOf(work) {
  const start = performance.now()
  work()
  return performance.now() - start
}

/**
 * Takes a measurement of each contestant in every round, starting with the next one each time, so that a busy spell of
 * the machine falls on all alike. Returns each one's measurements.
 */
export function interleave(rounds, contestants) {
  const names = Object.keys(contestants)
  const samples = Object.fromEntries(names.map((name) => [name, []]))
  for (let round = 0; round < rounds; round++) {
    for (const turn of names.keys()) {
      const name = names[(round + turn) % names.length]
      samples[name].push(contestants[name](round))
    }
  }
  return samples
}

/** The median over the rounds of one contestant's measurement divided by another's. */
export function ratio(samples, over, under) {
  return median(samples[over].map((value, round) => value / samples[under][round]))
}

const TURN_MS = 60
const BATCH = 100
const WARM_UP_ROUNDS = 6

/** The last answer, exported so that the compiler cannot prove it unused. @public */
export let sink

/** A contestant that works through its inputs for a fixed time, going on where it stopped. It gives µs per input. */
export function throughput(inputs, work) {
  let next = 0
  return () => {
    const start = performance.now()
    let done = 0
    for (; performance.now() - start < TURN_MS; done += BATCH) {
      for (let left = BATCH; left > 0; left--) {
        sink = work(inputs[next])
        if (++next === inputs.length) next = 0
      }
    }
    return ((performance.now() - start) * 1000) / done
  }
}

export function race(rounds, contestants) {
  interleave(WARM_UP_ROUNDS, contestants)
  return interleave(rounds, contestants)
}
