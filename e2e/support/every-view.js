import { evaluateTags, findOption } from '../../packages/mjt/dist/index.js'

const TABLE = `1259m1347p369s22z | draw=5s | round=E2 | seat=W | turn=8 | dora-indicator=1z | discards=4z9p7z8m1s6z9s |
  east-discards=9s3z5z2m4p7z6's3z | south-discards=1z9p5z8m1s2z8m6z | north-discards=4z1m7z8m7p2s3p`.replace('\n ', '')
const DRAWN = '234m67899p1245s3z | draw=7m | round=E1 | seat=S | turn=5 | dora=4s'

/** What the views that can't use `USUAL` are shown with. */
const SPECIAL = {
  river: "19m4z27p3's56s | tsumogiri=2,7 | called=4z",
  kan: "2222m567p399s6z 66'6z",
  verdict: "2222m567p399s6z 66'6z | kan=2m",
  problem: `${DRAWN} | answer=3z`,
  steps: `${DRAWN} | play=cut 3z, chi 3'12s, cut 7m`,
  odds: '23467m23p23488s55z | seat=S | turn=12 | dora-indicator=1p',
  upgrades: '234678m46p55678s',
  score: '234m22067p34678s | ron=5s | riichi | dora=8s',
  shape: '357p',
  'score-table': 'rules=m-league',
  safety: TABLE,
  table: TABLE,
  placement: 'scores=33000, 26000, 21000, 20000',
  needs: 'round=S4 | seat=S | scores=33000, 26000, 21000, 20000',
}
const USUAL = [
  '234m22067p34678s | riichi | dora=8s',
  '234m22067p34678s | ron=5s | riichi | dora=8s',
  '23467m23p23488s55z | seat=S | turn=12 | dora-indicator=1p | cut=5z',
  DRAWN,
  TABLE,
]

const isSound = (body) =>
  evaluateTags([{ body, form: 'block' }])[0].diagnostics.every(({ severity }) => severity !== 'error')

/** A tag's body for each view, by its name. A new view takes the first of the usual hands that suits it. */
export function everyView() {
  return Object.fromEntries(
    findOption('show').values.map((view) => {
      const body = [SPECIAL[view] ?? [], USUAL]
        .flat()
        .map((hand) => `${hand} | show=${view}`)
        .find(isSound)
      if (!body) throw new Error(`No hand suits show=${view}. Add one to SPECIAL.`)
      return [view, body]
    }),
  )
}
