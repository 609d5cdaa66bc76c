// Draws tags whose searches run into the bound, one after another, and prints the process's peak memory in bytes.
import { renderTags } from '@tilemark/mjt'

const LARGEST = [
  '147m258p369s12345z',
  '1469m258p369s1234z',
  '1358m247p1469s113z',
  '1358m2479p1469s11z | detours=2',
  '23557m24679p3588s | detours=2',
  '112340578899m12z | detours=2',
]

for (const model of ['seat=E | alone', 'seat=S', "seat=W | east-discards=6'z"]) {
  // Each is a page of its own, so that no budget refuses it.
  for (const body of LARGEST) renderTags([{ body: `${body} | turn=1 | ${model} | show=odds`, form: 'block' }])
}
console.log(1024 * process.resourceUsage().maxRSS)
