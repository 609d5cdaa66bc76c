/** What an empty calculator offers to try. */
export const EXAMPLES = {
  'A riichi win': '234m234406p2399s | ron=4s | riichi | seat=S | round=E | dora-indicator=1z',
  'A wait with no yaku': '123m456p23499s55z | seat=S | round=E',
  'What to discard': '34678m2245p35778s | seat=S | round=E',
  'A kan in riichi': '111222333m78p99s | kan=1m | riichi | seat=S | round=E',
}
