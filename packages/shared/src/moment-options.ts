import { kebabCase } from './spelling.ts'

/** What this needs of the core's `TableMoment`. */
interface Moment {
  readonly situation: { readonly seat?: string; readonly roundNumber?: number }
  readonly tsumogiri: readonly (readonly number[])[]
}

/** The round's number is written with the round, and no option says the rest. */
const NO_OPTIONS = ['roundNumber', 'letGo', 'heldByOthers']
const SEATS = ['east', 'south', 'west', 'north']

/** A table's moment as the options of a tag: each name with its value as text, or with `true` for a flag. */
export function momentOptions({ situation, tsumogiri }: Moment): [string, string | true][] {
  const options: [string, string | true][] = []
  for (const [field, value] of Object.entries(situation) as [string, string | number | true | number[]][]) {
    if (NO_OPTIONS.includes(field)) continue
    const name = kebabCase(field)
    const text = Array.isArray(value) ? value.join(field === 'scores' ? ', ' : ',') : String(value) || 'none'
    options.push([name, value === true || (field === 'round' ? text + (situation.roundNumber ?? '') : text)])
    if (!name.endsWith('discards')) continue
    const prefix = name.replace('discards', '')
    const places = tsumogiri[SEATS.findIndex((seat) => seat[0] === (prefix || situation.seat!)[0]!.toLowerCase())]!
    if (places.length > 0) options.push([`${prefix}tsumogiri`, places.join(',')])
  }
  return options
}
