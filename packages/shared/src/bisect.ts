/** The last index up to `last` whose place is at or before `offset`, or 0. Places must ascend. */
export function indexAt(offset: number, last: number, placeOf: (index: number) => number): number {
  let low = 0
  for (let high = last; low < high;) {
    const middle = (low + high + 1) >> 1
    if (placeOf(middle) <= offset) low = middle
    else high = middle - 1
  }
  return low
}
