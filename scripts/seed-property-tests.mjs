import fc from 'fast-check'

// One seed for every property test, so that a failure repeats. Set FC_SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 20261225) })
