<script setup lang="ts">
import { computed, inject } from 'vue'
import { viewHtml } from '../../draw.ts'
import { SEARCHING } from '../../slow-views.ts'
import { imagesOf, type Shareable } from '../../share/share.ts'
import ShareButtons from '../../share/ShareButtons.vue'
import { lacksWinner } from '../state/hand.ts'
import { SESSION } from '../state/session.ts'
import { problemTagOf, tagOf } from '../state/tags.ts'
import DiscardPicker from './DiscardPicker.vue'
import { EXAMPLES } from './examples.ts'
import GoalPicker from './GoalPicker.vue'
import OddsSwitches from './OddsSwitches.vue'
import QuestionPicker from './QuestionPicker.vue'

const session = inject(SESSION)!
const { answer, body, draft, form, held, searching, winBy } = session
const needsWinner = computed(() => answer.value.guidance && lacksWinner(held.value!))
const html = computed(() => !searching.value && answer.value.result && viewHtml(answer.value.result))
const shareables = computed((): Shareable[] => {
  const [{ result }, problem] = [answer.value, problemTagOf(form.value, winBy.value)]
  return [
    { name: 'link', extension: 'txt', text: () => location.href },
    { name: 'tag', extension: 'txt', text: () => tagOf(draft.value)! },
    ...(problem ? [{ name: 'problem', extension: 'txt', text: () => problem } as const] : []),
    { name: 'HTML', extension: 'html', text: () => viewHtml(result!) },
    ...imagesOf(result!),
  ]
})
</script>

<template>
  <section id="result" class="result" aria-label="Result" tabindex="-1">
    <!-- The discards that follow may fill the screen. -->
    <p v-if="needsWinner" class="banner">{{ answer.guidance }}</p>
    <QuestionPicker />
    <GoalPicker />
    <DiscardPicker />
    <OddsSwitches />
    <ul id="problems">
      <li v-for="({ severity, message }, index) in answer.problems" :key="index" class="banner" :class="severity">
        {{ message }}
      </li>
    </ul>
    <div class="view" v-html="html || ''" />
    <p v-if="searching" class="guidance alone">{{ SEARCHING }}</p>
    <div v-if="answer.guidance && !needsWinner" class="guidance" :class="{ alone: !html }">
      <p>{{ answer.guidance }}</p>
      <div v-if="body === ''" class="chips" role="group" aria-label="Examples">
        <button
          v-for="(example, name) in EXAMPLES"
          :key="name"
          type="button"
          class="action"
          @click="session.replace(example)"
        >
          {{ name }}
        </button>
      </div>
    </div>
    <ShareButtons v-if="html" :items="shareables" />
  </section>
</template>

<style scoped>
.result {
  scroll-margin-top: 132px;
  outline: none;
}
.view :deep(figure) {
  margin: 0 0 12px !important;
  box-shadow: var(--shadow);
}
.banner {
  margin: 0 0 12px;
}
li.error {
  border-color: var(--vp-c-danger-1);
  background: var(--vp-c-danger-soft);
}
.guidance {
  margin-bottom: 12px;
  color: var(--vp-c-text-2);
  font-size: 14px;
}
.guidance.alone {
  display: grid;
  place-content: center;
  gap: 18px;
  padding: clamp(20px, 7vw, 96px) 20px;
  border: 1.5px dashed var(--vp-c-border);
  border-radius: 16px;
  font: 500 20px var(--font-display);
  text-align: center;
}
.alone .chips {
  max-width: 320px;
  margin: auto;
  justify-content: center;
}
</style>
