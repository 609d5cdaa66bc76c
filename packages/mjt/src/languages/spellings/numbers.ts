const NUMERALS = '零一二三四五六七八九'
const UNITS: Readonly<Record<string, number>> = { 十: 10, 百: 100, 千: 1000 }

const DIGIT = '[一二三四五六七八九]'
const BELOW_A_MYRIAD = String.raw`(?:(?:\d|${DIGIT})?[十百千])+(?:\d{1,3}(?!\d)|${DIGIT})?`
// Thousands may be set off by a comma, a dot, an apostrophe or a space. No win reaches 300,000, so `400,700` is a pair.
const DIGITS = String.raw`[12]?\d{1,2}[,.'’ ]\d{3}(?!\d)|\d+`
const NUMBER = new RegExp(
  [
    String.raw`(?<thousands>\d{1,3}(?:\.\d{1,2})?)k(?![a-z])`,
    String.raw`(?<myriads>\d{1,2}(?:\.\d{1,2})?|${BELOW_A_MYRIAD}|${DIGIT})[万萬](?<rest>${BELOW_A_MYRIAD}|${DIGITS})?`,
    `${BELOW_A_MYRIAD}|${DIGITS}|零|${DIGIT}`,
  ].join('|'),
  'y',
)

function valueOf(text: string): number {
  const digits = text
    .replace(/[,.'’ ]/g, '')
    .replace(/\D/g, (sign) => (sign in UNITS ? sign : `${NUMERALS.indexOf(sign)}`))
  const terms = Array.from(digits.matchAll(/(\d*)([十百千])|\d+/g), ([whole, times, unit]) =>
    unit ? Number(times || 1) * UNITS[unit]! : Number(whole),
  )
  return terms.reduce((sum, term) => sum + term, 0)
}

/** The number that begins at `start`, such as `12,000`, `12k`, `1万2000` or `二十五`. */
export function numberAt(text: string, start: number): { value: number; end: number } | undefined {
  NUMBER.lastIndex = start
  const match = NUMBER.exec(text)
  if (!match) return undefined
  const { thousands, myriads, rest = '' } = match.groups!
  const value = thousands
    ? Number(thousands) * 1000
    : myriads
      ? (Number(myriads) || valueOf(myriads)) * 10_000 + valueOf(rest)
      : valueOf(match[0])
  return { value: Math.round(value), end: NUMBER.lastIndex }
}
