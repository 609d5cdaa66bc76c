// The chance in percent that a tile is a riichi's wait, from util/risk_data.go of EndlessCheng/mahjong-helper (MIT).

// prettier-ignore
export const CLASSES = [
  'No suji 5', 'No suji 4, 6', 'No suji 3, 7', 'No suji 2, 8', 'No suji 1, 9',
  'Half suji 5', 'Half suji 4, 6, by 1, 9', 'Half suji 4, 6, by 7, 3',
  'Suji 3, 7', 'Suji 2, 8', 'Suji 1, 9', 'Double suji 5', 'Double suji 4, 6',
  'Value honour, 3 left', 'Value honour, 2 left', 'Value honour, 1 left',
  'Guest wind, 3 left', 'Guest wind, 2 left', 'Guest wind, 1 left',
]

const FIRST_TURN = 3
// prettier-ignore
const BY_TURN = [
  [7.7, 8.0, 6.7, 5.8, 4.6, 4.3, 4.1, 4.9, 5.2, 3.6, 1.8, 1.6, 2.0, 2.4, 1.2, 0.3, 2.6, 1.2, 0.3],
  [8.5, 8.9, 7.1, 6.2, 5.1, 4.8, 4.7, 5.6, 5.2, 3.8, 1.7, 1.6, 2.0, 2.6, 1.1, 0.2, 2.6, 1.2, 0.2],
  [9.4, 9.7, 7.5, 6.7, 5.5, 5.3, 5.1, 6.0, 5.3, 3.7, 1.7, 1.7, 2.0, 2.9, 1.2, 0.2, 2.8, 1.2, 0.2],
  [10.2, 10.5, 7.9, 7.1, 5.9, 5.8, 5.6, 6.4, 5.2, 3.7, 1.7, 1.8, 2.0, 3.2, 1.3, 0.2, 2.9, 1.3, 0.2],
  [11.0, 11.3, 8.4, 7.5, 6.3, 6.3, 6.1, 6.8, 5.3, 3.7, 1.7, 2.0, 2.1, 3.6, 1.4, 0.2, 3.2, 1.4, 0.2],
  [11.9, 12.2, 8.9, 8.0, 6.8, 6.9, 6.6, 7.4, 5.3, 3.8, 1.7, 2.1, 2.2, 4.0, 1.6, 0.2, 3.5, 1.6, 0.2],
  [12.8, 13.1, 9.5, 8.6, 7.4, 7.4, 7.2, 7.9, 5.5, 3.9, 1.8, 2.2, 2.3, 4.6, 1.9, 0.3, 4.0, 1.8, 0.2],
  [13.8, 14.1, 10.1, 9.2, 8.0, 8.0, 7.8, 8.5, 5.6, 4.0, 1.9, 2.4, 2.4, 5.3, 2.2, 0.3, 4.6, 2.1, 0.3],
  [14.9, 15.1, 10.8, 9.9, 8.7, 8.7, 8.5, 9.2, 5.7, 4.2, 2.0, 2.5, 2.6, 6.0, 2.6, 0.4, 5.1, 2.5, 0.3],
  [16.0, 16.3, 11.6, 10.6, 9.4, 9.4, 9.2, 9.9, 6.0, 4.4, 2.2, 2.7, 2.7, 6.8, 3.1, 0.4, 5.1, 2.5, 0.3],
  [17.2, 17.5, 12.4, 11.4, 10.2, 10.2, 10.0, 10.6, 6.2, 4.6, 2.4, 3.0, 3.0, 7.8, 3.7, 0.5, 6.6, 3.7, 0.5],
  [18.5, 18.8, 13.3, 12.3, 11.1, 11.0, 10.9, 11.4, 6.6, 4.9, 2.7, 3.2, 3.1, 8.8, 4.4, 0.7, 7.4, 4.4, 0.6],
  [19.9, 20.1, 14.3, 13.3, 12.0, 11.9, 11.8, 12.3, 7.0, 5.3, 3.0, 3.4, 3.4, 9.9, 5.2, 0.8, 8.4, 5.3, 0.8],
  [21.3, 21.7, 15.4, 14.3, 13.1, 12.9, 12.8, 13.3, 7.4, 5.7, 3.3, 3.7, 3.6, 11.2, 6.2, 1.0, 9.4, 6.5, 0.9],
  [22.9, 23.2, 16.6, 15.4, 14.2, 14.0, 13.8, 14.4, 8.0, 6.1, 3.6, 3.9, 3.9, 12.4, 7.3, 1.3, 10.5, 7.7, 1.2],
  [24.7, 24.9, 17.9, 16.7, 15.4, 15.2, 15.0, 15.6, 8.5, 6.6, 4.0, 4.3, 4.2, 13.9, 8.5, 1.7, 11.8, 9.4, 1.6],
]

/** A chance from 0 to 1, by the place of its class in `CLASSES`. */
export const published = (turn, place) => BY_TURN[Math.max(0, turn - FIRST_TURN)][place] / 100

/** The place in `CLASSES` of a tile that `safety` judged, or nothing if the table counts it as safe. */
export function classOf({ tile, class: name, left, twoSided }, isValueHonour) {
  if (name === 'genbutsu') return undefined
  if (name === 'honour') return left > 0 ? (isValueHonour ? 16 : 19) - Math.min(left, 3) : undefined
  const fromEnd = Math.min(tile[0] - 1, 9 - tile[0])
  const suji = twoSided.filter(({ byFuriten }) => byFuriten)
  if (suji.length === 0) return 4 - fromEnd
  if (fromEnd < 3) return 10 - fromEnd
  if (suji.length === 2) return 15 - fromEnd
  return fromEnd === 4 ? 5 : /[19]/.test(suji[0].otherWait) ? 6 : 7
}
