<script setup lang="ts">
import { WINDS } from '@tilemark/core'
import { evaluateTags, preparation, type Evaluation } from '@tilemark/mjt'
import { toFence, type RecordedRound } from '@tilemark/records'
import { computed, shallowRef } from 'vue'
import ChoiceGroup from '../components/ChoiceGroup.vue'
import { viewHtml } from '../draw.ts'
import { SEAT_NAMES } from '../seat-names.ts'
import { imagesOf, type Shareable } from '../share/share.ts'
import ShareButtons from '../share/ShareButtons.vue'
import { watchInSlices } from '../slices.ts'
import { deferringCache, isSlow, SEARCHING } from '../slow-views.ts'
import { bodyOf, momentOf, viewsOf, type Choice } from './choice.ts'

/** `hand` is the body of the round's replay. */
const { round, hand, choice } = defineProps<{ round: RecordedRound; hand: string; choice: Choice }>()
defineEmits<{ show: [view: string] }>()

const problem = computed(() => momentOf(round, choice, 'problem'))
const heading = computed(() => {
  if (typeof problem.value === 'string') return problem.value
  const { seat, turn } = choice.place
  const { discard } = problem.value
  const next = discard ? `, then cuts ${discard.tile}${discard.riichi ? ' with riichi' : ''}` : ''
  return `${SEAT_NAMES[WINDS[seat]!]}, turn ${turn} of ${round.seats[seat]!.turns}${next}`
})

const cache = deferringCache()
const body = computed(() => bodyOf(round, hand, choice))
const asked = computed(() => (body.value ? evaluateTags([{ body: body.value, form: 'block' }], {}, cache)[0] : undefined))
const searched = shallowRef<Evaluation>()
watchInSlices(
  () => asked.value,
  function* (evaluation) {
    if (evaluation && isSlow(evaluation)) searched.value = yield* preparation(evaluation)
  },
)
/** Absent while the odds are searched. */
const shown = computed(() => {
  if (searched.value?.tag.body === body.value) return searched.value
  return asked.value && !isSlow(asked.value) ? asked.value : undefined
})
const refusal = computed(() => shown.value?.diagnostics.find(({ code }) => code === 'view-misfit')?.message)

const shareables = computed((): Shareable[] => {
  const fence = (name: string, text: string): Shareable => ({ name, extension: 'txt', text: () => toFence(text) })
  const ready = refusal.value ? undefined : shown.value
  return [
    ...(ready ? [fence('tag', ready.tag.body)] : []),
    ...(typeof problem.value === 'string' ? [] : [fence('problem', problem.value.body)]),
    fence('replay', hand),
    ...(ready ? imagesOf(ready) : []),
  ]
})
</script>

<template>
  <section class="moment" aria-label="Moment">
    <h2>{{ heading }}</h2>
    <ChoiceGroup label="Show" :choices="viewsOf(round)" :value="choice.show" @choose="$emit('show', $event)" />
    <ShareButtons :items="shareables" />
    <p v-if="refusal" class="banner">{{ refusal }}</p>
    <div v-else-if="shown" class="view" v-html="viewHtml(shown)" />
    <p v-else-if="body" class="banner">{{ SEARCHING }}</p>
    <details v-if="body">
      <summary>The tag</summary>
      <pre tabindex="0">{{ toFence(body) }}</pre>
    </details>
  </section>
</template>

<style scoped>
.moment {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
}
h2 {
  font-size: 16px;
  font-weight: 600;
}
:deep(.segments) {
  flex-wrap: wrap;
}
summary {
  margin: 0 0 8px;
  color: var(--vp-c-text-2);
  font-size: 14px;
  cursor: pointer;
}
pre {
  margin: 0;
  padding: 12px;
  overflow-x: auto;
  border-radius: 10px;
  background: var(--vp-c-bg-soft);
  font: 13px/1.5 var(--vp-font-family-mono);
}
</style>
