// The time from before the import to the first score, in a process that has loaded nothing else.
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)

const SIDES = {
  async ours() {
    const { score } = await import('@tilemark/core')
    return score("345m567p22s66z 7'68s", { ron: '6z', from: 'W' }).points
  },
  // It is CommonJS, and `require` loads it faster than `import` would.
  async majiang() {
    const { Shoupai, Util, rule } = require('@kobalab/majiang-core')
    return Util.hule(Shoupai.fromString('m345p567s22z66,s67-8'), 'z6+', Util.hule_param({ rule: rule() })).defen
  },
}

const start = performance.now()
const points = await SIDES[process.argv[2]]()
const milliseconds = performance.now() - start
if (points !== 1000) throw new Error(`The hand is worth 1,000, not ${points}.`)
console.log(milliseconds)
