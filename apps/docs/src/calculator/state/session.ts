import type { Tile } from '@tilemark/core'
import { preparation } from '@tilemark/mjt'
import { computed, ref, shallowRef, type InjectionKey } from 'vue'
import { watchInSlices } from '../../slices.ts'
import { isSlow } from '../../slow-views.ts'
import { answerTo } from './answer.ts'
import { asideOf, bodyOf, formOf } from './aside.ts'
import { omit, readDraft, states, withOption, writeDraft, type Draft, type DraftOption } from './draft.ts'
import { heldOf, isComplete, isSameHand, isShort, isWin, rackSize, withHeld, type WinBy } from './hand.ts'
import { chooseWinner, isUndecided, takeOut } from './last-tile.ts'
import { questionsFor, withoutStaleQuestion } from './question.ts'
import { outdatedRemarks, spoilersOf } from './remarks.ts'
import { rulesOnly } from './rules.ts'
import { setWinBy, stateWinds, winByOf } from './situation.ts'
import { pastedBody } from './tags.ts'
import { isTray, removeFromTray, tap, TRAYS, type Target, type Tray } from './tap.ts'
import { advance, BLANK, redo, START, undo, type Step, type Timeline } from './timeline.ts'
import { viewOf, withView } from './view.ts'

const namesOf = (options: readonly DraftOption[]): string[] =>
  options.flatMap(({ name }) => (name && name !== 'show' ? name : []))

/** The calculator in one tab. Everything that it shows follows from the timeline's present step. */
export class Session {
  readonly timeline = shallowRef(START)
  /** What the last tap did, or why it did nothing. */
  readonly notice = ref('')

  readonly now = computed(() => this.timeline.value.now)
  readonly body = computed(() => this.now.value.body)
  readonly aside = computed(() => this.now.value.aside)
  readonly winBy = computed(() => this.now.value.winBy)
  readonly target = computed(() => this.now.value.target)
  /** The body that the address holds. */
  readonly linked = computed(() => withView(this.body.value))
  /** The body, taken apart. */
  readonly draft = computed(() => readDraft(this.body.value))
  /** All that is set, which the controls show and change. */
  readonly form = computed(() => formOf(this.draft.value, this.aside.value))
  readonly held = computed(() => heldOf(this.form.value))
  readonly questions = computed(() => questionsFor(this.form.value, this.winBy.value))
  /** Counts the searches that have ended. One may show that the hand is refused, so the answer is worked out again. */
  private readonly searches = ref(0)
  readonly answer = computed(() => (void this.searches.value, answerTo(this.body.value, this.aside.value)))
  /** While it is set, nothing may draw or summarize the result. */
  readonly searching = computed(() => this.answer.value.result !== undefined && isSlow(this.answer.value.result))

  /** The options, as written, that came in a link or a pasted tag. They are another author's, unlike those typed here. */
  private readonly given = shallowRef<readonly string[]>([])
  /** The text in the notation's field during a run of typing, and the timeline before that run. */
  private readonly typing = shallowRef<{ readonly text: string; readonly from: Timeline }>()
  /** The options that the page must not spell out. */
  readonly spoilers = computed(() => this.givenAmong(spoilersOf(this.form.value)).map(({ text }) => text))
  readonly notation = computed(() => {
    const spoilers = this.spoilers.value
    if (this.typing.value) return this.typing.value.text
    return spoilers.length > 0
      ? writeDraft(omit(this.draft.value, ({ text }) => spoilers.includes(text)))
      : this.body.value
  })

  constructor() {
    const { searches } = this
    watchInSlices(
      () => this.searching.value && this.answer.value.result,
      function* (result) {
        if (!result) return
        yield* preparation(result)
        searches.value++
      },
    )
  }

  private givenAmong(options: readonly DraftOption[]): DraftOption[] {
    return options.filter(({ text }) => this.given.value.includes(text))
  }

  private move(timeline: Timeline): void {
    this.timeline.value = timeline
    this.typing.value = undefined
    this.notice.value = ''
  }

  /** The next step, for a form without its `outdated` options. Taps go back to the hand whenever the hand changes. */
  private stepTo(changed: Draft, outdated: readonly DraftOption[], winBy: WinBy): Step {
    const now = this.now.value
    const isNewHand = !isSameHand(this.form.value, changed)
    const kept = omit(changed, (option) => outdated.includes(option))
    // A problem that loses its answer to a change of situation stays folded.
    const staysProblem = !isNewHand && outdated.length > 0 && viewOf(this.draft.value) === 'problem'
    const form = staysProblem ? withOption(kept, 'show', 'problem') : kept
    const body = bodyOf(form, winBy)
    const held = heldOf(form)
    const isSettled = !held || isWin(held) || isComplete(held) || rackSize(held) === 0
    return {
      body: writeDraft(body),
      aside: asideOf(form, body),
      winBy,
      target: isNewHand ? 'hand' : now.target,
      takenOut: isSettled ? [] : now.takenOut,
      dropped: [...new Set([...(isNewHand ? now.dropped : []), ...namesOf(outdated)])],
    }
  }

  /** Starts another hand. */
  replace(body: string, aside: string = ''): void {
    const winBy = winByOf(formOf(readDraft(body), aside)) ?? 'ron'
    this.move(advance(this.timeline.value, { ...BLANK, body, aside, winBy }))
    this.aim('hand')
    this.given.value = this.form.value.options.map(({ text }) => text)
  }

  /** Follows a link, as one more step. A link to the present step leaves it as it is. */
  open(body: string, aside: string = ''): void {
    const isFirst = this.timeline.value === START
    if (withView(body) !== this.linked.value || aside !== this.aside.value) this.replace(body, aside)
    if (isFirst) this.move({ ...this.timeline.value, earlier: [] })
    this.given.value = this.form.value.options.map(({ text }) => text)
  }

  /** Keeps the rules, unless they are all that is left. */
  clear(): void {
    const rules = writeDraft(rulesOnly(this.form.value))
    this.replace(rules === this.body.value && this.winBy.value === 'ron' ? '' : rules)
  }

  /** A run of typing is one step to undo. A whole tag or fence may be pasted. */
  type(text: string): void {
    const from = this.typing.value?.from ?? this.timeline.value
    this.move(from)
    const pasted = pastedBody(text)
    if (pasted !== undefined) return this.replace(pasted)

    // The field shows neither what is set aside nor a problem's answer. Both stay for as long as the hand does.
    const [before, typed] = [this.form.value, readDraft(text)]
    const shown = readDraft(this.notation.value)
    const unseen = before.options.filter(
      ({ name, text }) => !states(typed, name!) && !shown.options.some((option) => option.text === text),
    )
    const isSame = isSameHand(shown, typed) && heldOf(shown)?.last?.by === heldOf(typed)?.last?.by
    const carried = isSame ? unseen : []
    const form = formOf(typed, carried.map(({ text }) => text).join('|'))
    const outdated = this.givenAmong(outdatedRemarks(before, form))
    const step = this.stepTo(form, outdated, winByOf(typed) ?? this.winBy.value)
    const dropped = namesOf(isSame ? outdated : [...outdated, ...unseen])
    // What was typed is judged as it stands, unless it has gained or lost options here.
    const verbatim = outdated.length + carried.length === 0 && { body: text, aside: '' }
    this.move(advance(from, { ...step, ...verbatim, dropped, takenOut: [] }))
    this.typing.value = { text, from }
  }

  stopTyping(): void {
    this.typing.value = undefined
  }

  /** Changes the hand or its situation, and drops what was said about them before. */
  edit(change: (form: Draft) => Draft, more: Partial<Step> = {}): void {
    const before = this.form.value
    const after = withoutStaleQuestion(before, change(before))
    const step = this.stepTo(stateWinds(after), outdatedRemarks(before, after), more.winBy ?? this.winBy.value)
    this.move(advance(this.timeline.value, { ...step, ...more }))
  }

  /** Changes only the question, so nothing is dropped. */
  look(change: (form: Draft) => Draft): void {
    this.move(advance(this.timeline.value, this.stepTo(stateWinds(change(this.form.value)), [], this.winBy.value)))
  }

  tap(tile: Tile): void {
    const target = this.target.value
    const tapped = tap(this.form.value, tile, this.now.value)
    if (tapped.refusal !== undefined) return void (this.notice.value = tapped.refusal)
    this.edit(() => tapped.draft)
    if (isTray(target)) this.notice.value = `${TRAYS[target]}: added ${tile}.`
  }

  /** Takes a tile or a meld out of the hand. */
  takeOut(part: 'concealed' | 'melds', index: number): void {
    const held = this.held.value!
    const [tiles, rest] = [held[part][index]!, takeOut(held, part, index)]
    const { takenOut } = this.now.value
    const isInDoubt = isUndecided(held) || takenOut.length > 0
    this.edit((form) => withHeld(form, rest), isInDoubt ? { takenOut: [...takenOut, tiles] } : {})
    const fate = !rest.last ? 'moved into the hand' : isWin(rest) ? 'still wins' : 'is still the draw'
    const slot = held.last ? `${held.last.tile} ${fate}. ` : ''
    this.notice.value = `Took out ${part === 'melds' ? 'a meld' : tiles}. ${slot}Undo puts it back.`
  }

  /** Empties the slot of the winning tile, which the next tap then fills. */
  takeOutLast(): void {
    const { last, ...rest } = this.held.value!
    this.edit((form) => withHeld(form, rest), { target: isShort(rest) ? 'last' : 'hand' })
    this.notice.value = `Took out ${last!.tile}. Undo puts it back.`
  }

  /** Takes a tile out of a tray, to which the next tap then goes. */
  takeOutOfTray(tray: Tray, index: number): void {
    this.edit((form) => removeFromTray(form, tray, index), { target: tray })
    this.notice.value = `${TRAYS[tray]}: took one out. The next tap goes there.`
  }

  chooseWinner(tile: Tile): void {
    this.edit((form) => withHeld(form, chooseWinner(this.held.value!, tile, this.winBy.value)))
  }

  /** Says where taps go. It is no step to undo. */
  aim(target: Target): void {
    this.move({ ...this.timeline.value, now: { ...this.now.value, target } })
  }

  setWinBy(winBy: WinBy): void {
    this.edit((form) => setWinBy(form, winBy), { winBy })
  }

  undo(): void {
    this.move(undo(this.timeline.value))
  }

  redo(): void {
    this.move(redo(this.timeline.value))
  }
}

export const SESSION: InjectionKey<Session> = Symbol('calculator')
