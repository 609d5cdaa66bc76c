<script setup lang="ts">
import { evaluateTags } from '@tilemark/mjt'
import { toFence, type GameRecord } from '@tilemark/records'
import { computed } from 'vue'
import { viewHtml } from '../draw.ts'
import { imagesOf, type Shareable } from '../share/share.ts'
import ShareButtons from '../share/ShareButtons.vue'
import MomentPicker from './MomentPicker.vue'
import { createReplay } from './replay.ts'
import TurnStepper from './TurnStepper.vue'

const { record } = defineProps<{ record: GameRecord }>()
const replay = createReplay(record)

const moment = computed(() => (typeof replay.shown === 'string' ? undefined : replay.shown))
const evaluation = computed(() => moment.value && evaluateTags([{ body: moment.value.body, form: 'block' }])[0]!)

const shareables = computed((): Shareable[] => {
  const shown = evaluation.value!
  const fence = (name: string, body: () => string): Shareable => ({ name, extension: 'txt', text: () => toFence(body()) })
  const isWin = replay.show !== 'table' && replay.show !== 'problem'
  const tags = isWin
    ? [fence('tag', () => shown.tag.body)]
    : [fence('tag', () => replay.momentAs('table').body), fence('problem', () => replay.momentAs('problem').body)]
  return [...tags, ...imagesOf(shown)]
})
</script>

<template>
  <div class="replay">
    <MomentPicker class="picker" :record :replay @change="Object.assign(replay, $event)" />
    <section class="moment" aria-label="Moment">
      <TurnStepper :turn="replay.turn" :turns="replay.turns" :discard="moment?.discard" @go="replay.goTo" />
      <div v-if="evaluation" class="view" v-html="viewHtml(evaluation)" />
      <p v-else class="banner">{{ replay.shown }}</p>
    </section>
    <div v-if="moment" class="copies">
      <ShareButtons :items="shareables" />
      <details>
        <summary>The tag</summary>
        <pre tabindex="0">{{ toFence(moment.body) }}</pre>
      </details>
    </div>
  </div>
</template>

<style scoped>
.replay {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 18px 32px;
  margin-top: 18px;
}
.view :deep(figure) {
  margin: 8px 0 0 !important;
  box-shadow: var(--shadow);
}
summary {
  margin: 8px 0;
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
@media (min-width: 860px) {
  .replay {
    grid-template: auto 1fr / minmax(0, 1fr) 340px;
  }
  .moment {
    grid-area: 1 / 1 / 3;
  }
}
</style>
