import type { Tile } from '@tilemark/core'
import { findTags } from '@tilemark/mjt'
import { computed, ref, shallowRef, watch, type InjectionKey } from 'vue'
import { answerTo } from './answer.ts'
import { readDraft, writeDraft, type Draft } from './draft.ts'
import { heldOf, type WinBy } from './hand.ts'
import { rulesOnly, setWinBy, stateWinds } from './situation.ts'
import { tap, type Target } from './tap.ts'

/** One visit to the calculator: the body, the bodies before it, and the little that a body can't hold. */
export class Session {
  readonly body = ref('')
  readonly earlier = shallowRef<readonly string[]>([])
  readonly target = ref<Target>('hand')
  /** Why the last tap did nothing. */
  readonly refusal = ref('')

  readonly draft = computed(() => readDraft(this.body.value))
  readonly held = computed(() => heldOf(this.draft.value))
  readonly answer = computed(() => answerTo(this.body.value))
  /** It may be chosen before there is a winning tile to write it with. */
  readonly winBy = ref<WinBy>('ron')

  private typing = false

  constructor() {
    const follow = (by: string | undefined): void => {
      if (by === 'ron' || by === 'tsumo') this.winBy.value = by
    }
    watch(() => this.held.value?.last?.by, follow, { flush: 'sync' })
  }

  private go(body: string, typing: boolean): void {
    if (body !== this.body.value && !(typing && this.typing))
      this.earlier.value = [...this.earlier.value, this.body.value]
    this.body.value = body
    this.typing = typing
    this.refusal.value = ''
  }

  /** Starts again from a link. */
  open(body: string): void {
    this.go(body, false)
    this.earlier.value = []
  }

  /** A run of typing is one step to undo. A whole tag may be pasted. */
  type(text: string): void {
    const tag = findTags(text).find(({ closed }) => closed)
    this.go(tag ? text.slice(tag.bodyStart, tag.bodyEnd).trim() : text, true)
  }

  replace(body: string): void {
    this.go(body, false)
    this.target.value = 'hand'
  }

  /** Keeps the rules, unless they are all that is left. */
  clear(): void {
    const rules = writeDraft(rulesOnly(this.draft.value))
    this.replace(rules === this.body.value ? '' : rules)
  }

  edit(change: (draft: Draft) => Draft): void {
    this.go(writeDraft(stateWinds(change(this.draft.value))), false)
  }

  tap(tile: Tile): void {
    const tapped = tap(this.draft.value, this.target.value, tile, this.winBy.value)
    if (tapped.refusal !== undefined) return void (this.refusal.value = tapped.refusal)
    this.edit(() => tapped.draft)
    // Melds come one at a time, between tiles.
    if (/chi|pon|kan/.test(this.target.value)) this.target.value = 'hand'
  }

  setWinBy(winBy: WinBy): void {
    this.winBy.value = winBy
    this.edit((draft) => setWinBy(draft, winBy))
  }

  undo(): void {
    const earlier = this.earlier.value
    if (earlier.length === 0) return
    this.go(earlier.at(-1)!, false)
    this.earlier.value = earlier.slice(0, -1)
  }
}

export const SESSION: InjectionKey<Session> = Symbol('calculator')
