// A remark is what an author said about one hand: a claim, a problem's answer, the rows to list, a caption.
import { findOption, type OptionDescription } from '@tilemark/mjt'
import { states, valueOf, type Draft, type DraftOption } from './draft.ts'
import { isSameHand } from './hand.ts'
import { VIEWS } from './view.ts'

/** These hold for as long as the tiles do, whatever the situation. */
const STEPS = ['play', 'cut', 'choices', 'after-call', 'value']
const RIVER_MARKS = ['tsumogiri', 'called']

const describe = ({ name }: DraftOption): OptionDescription | undefined => findOption(name ?? '')
/** A flag, a count or a choice, such as `lang=ja` or `detours=0`, suits any hand. */
const namesTiles = (option: DraftOption): boolean => /^(?:tiles?|text|name)$/.test(describe(option)?.kind ?? '')

export const isClaim = (option: DraftOption): boolean => describe(option)?.group === 'claim'

/** A claim or an option of a view, such as `answer=` or `only=`: it rests on the situation as well as on the tiles. */
function isVerdict(option: DraftOption): boolean {
  if (STEPS.includes(option.name!)) return false
  return isClaim(option) || (namesTiles(option) && VIEWS.some(({ options }) => options.includes(option.name!)))
}

const isDecoration = (option: DraftOption): boolean => describe(option)?.group === 'display' && namesTiles(option)

/** The options that a result rests on. Those of the question, and those for display, are not among them. */
function factsOf({ options }: Draft): string {
  const facts = options.filter(
    (option) => /situation|rule/.test(describe(option)?.group ?? '') && !isVerdict(option) && option.name !== 'choices',
  )
  return facts
    .map(({ name, value }) => `${name}=${String(value)}`)
    .sort()
    .join()
}

/** The remarks that `after` took over from `before`, and that the change between the two has outdated. */
export function outdatedRemarks(before: Draft, after: Draft): DraftOption[] {
  const isNewHand = !isSameHand(before, after)
  const isNewSituation = isNewHand || factsOf(before) !== factsOf(after)
  return after.options.filter((option) => {
    if (!before.options.some(({ text }) => text === option.text)) return false
    if (RIVER_MARKS.includes(option.name!)) return valueOf(before, 'discards') !== valueOf(after, 'discards')
    return isVerdict(option) ? isNewSituation : isNewHand && (isDecoration(option) || STEPS.includes(option.name!))
  })
}

const isProblem = (draft: Draft): boolean => states(draft, 'answer') || valueOf(draft, 'show') === 'problem'

/** The options that would give a problem's answer away. */
export function spoilersOf(draft: Draft): DraftOption[] {
  return isProblem(draft) ? draft.options.filter(isVerdict) : []
}
