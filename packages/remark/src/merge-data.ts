import type { Event } from 'micromark-util-types'

/**
 * Joins the pieces of plain text between the tag just read and the one before. micromark would do so at the end of the
 * paragraph, with a splice for each run, and that is quadratic when thousands of tags divide the text.
 */
export function mergeDataBeforeTag(events: Event[]): Event[] {
  let start = events.length - 1
  while (start > 0 && !(events[start - 1]![0] === 'exit' && events[start - 1]![1].type === 'mjtTag')) start--

  let kept = start
  for (let index = start; index < events.length; index++) {
    const event = events[index]!
    const previous = events[kept - 1]?.[1]
    if (event[0] === 'enter' && event[1].type === 'data' && previous?.type === 'data') {
      previous.end = event[1].end
      index++ // Its exit.
    } else events[kept++] = event
  }
  events.length = kept
  return events
}
