import type { Tile } from '@tilemark/core'
import { findTags, preparation } from '@tilemark/mjt'
import { computed, ref, shallowRef, type InjectionKey } from 'vue'
import { watchInSlices } from '../../slices.ts'
import { isSlow } from '../../slow-views.ts'
import { answerTo } from './answer.ts'
import { readDraft, valueOf, writeDraft, type Draft } from './draft.ts'
import { editTiles } from './edit-tiles.ts'
import { heldOf, type Held, type WinBy } from './hand.ts'
import { withView } from './question.ts'
import { rulesOnly } from './rules.ts'
import { setWinBy, stateWinds } from './situation.ts'
import { isTray, tap, type Target } from './tap.ts'
import { advance, redo, START, undo, type Timeline } from './timeline.ts'

/** The calculator in one tab. Everything that it shows follows from the timeline's present step. */
export class Session {
  readonly timeline = shallowRef(START)
  readonly target = ref<Target>('hand')
  /** What the last tap did, or why it did nothing. */
  readonly notice = ref('')

  readonly body = computed(() => this.timeline.value.now.body)
  readonly winBy = computed(() => this.timeline.value.now.winBy)
  /** The body that the address holds. */
  readonly linked = computed(() => withView(this.body.value))
  readonly draft = computed(() => readDraft(this.body.value))
  readonly held = computed(() => heldOf(this.draft.value))
  /** Counts the searches that have ended. One may show that the hand is refused, so the answer is worked out again. */
  private readonly searches = ref(0)
  readonly answer = computed(() => (void this.searches.value, answerTo(this.body.value)))

  /** While it is set, nothing may draw or summarize the result. */
  readonly searching = computed(() => this.answer.value.result !== undefined && isSlow(this.answer.value.result))

  private typing = false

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

  private move(timeline: Timeline): void {
    this.timeline.value = timeline
    this.typing = false
    this.notice.value = ''
  }

  /** The body's own way of winning comes before the one given. */
  private go(body: string, winBy: WinBy = this.winBy.value, from: Timeline = this.timeline.value): void {
    const draft = readDraft(body)
    this.move(advance(from, { body, winBy: (['ron', 'tsumo'] as const).find((by) => valueOf(draft, by)) ?? winBy }))
  }

  /** Follows a link, as one more step. A link to the present step leaves it as it is. */
  open(body: string): void {
    if (withView(body) === this.linked.value) return
    if (this.timeline.value === START) {
      this.go(body)
      this.move({ ...this.timeline.value, earlier: [] })
    } else this.replace(body)
  }

  /** A run of typing is one step to undo. A whole tag may be pasted. */
  type(text: string): void {
    const tag = findTags(text).find(({ closed }) => closed)
    const from = this.typing ? undo(this.timeline.value) : this.timeline.value
    this.go(tag ? text.slice(tag.bodyStart, tag.bodyEnd).trim() : text, this.winBy.value, from)
    this.typing = this.timeline.value !== from
  }

  /** Starts another hand. */
  replace(body: string): void {
    this.go(body, 'ron')
    this.target.value = 'hand'
  }

  /** Keeps the rules, unless they are all that is left. */
  clear(): void {
    const rules = writeDraft(rulesOnly(this.draft.value))
    this.replace(rules === this.body.value && this.winBy.value === 'ron' ? '' : rules)
  }

  edit(change: (draft: Draft) => Draft, winBy?: WinBy): void {
    this.go(writeDraft(stateWinds(change(this.draft.value))), winBy)
  }

  editTiles(change: (held: Held) => Held): void {
    this.edit((draft) => editTiles(draft, this.winBy.value, change))
  }

  tap(tile: Tile): void {
    const tapped = tap(this.draft.value, this.target.value, tile, this.winBy.value)
    if (tapped.refusal !== undefined) return void (this.notice.value = tapped.refusal)
    this.edit(() => tapped.draft)
    // Melds and the last tile come one at a time, between tiles.
    if (!isTray(this.target.value)) this.target.value = 'hand'
  }

  aim(target: Target): void {
    this.target.value = target
    this.notice.value = ''
  }

  setWinBy(winBy: WinBy): void {
    this.edit((draft) => setWinBy(draft, winBy), winBy)
  }

  undo(): void {
    this.move(undo(this.timeline.value))
  }

  redo(): void {
    this.move(redo(this.timeline.value))
  }
}

export const SESSION: InjectionKey<Session> = Symbol('calculator')
