<script setup lang="ts">
import { renderEvaluations, toHtml } from '@tilemark/mjt'
import { computed, inject, ref, watch } from 'vue'
import { spriteHtml } from '../draw.ts'
import { EXAMPLES } from './examples.ts'
import { SESSION } from './session.ts'
import { FORMATS, share, type Format } from './share.ts'

const session = inject(SESSION)!
const { answer, body } = session
const html = computed(() => {
  const page = renderEvaluations(answer.value.views)
  return page.tags.map(({ element }) => toHtml(element)).join('') + spriteHtml(page)
})

const shared = ref('')
watch(body, () => (shared.value = ''))

async function copy(format: Format): Promise<void> {
  shared.value = await share(format, answer.value.views[0]!)
}
</script>

<template>
  <section id="result" class="result" aria-label="Result">
    <ul id="problems">
      <li v-for="({ severity, message }, index) in answer.problems" :key="index" :class="severity">{{ message }}</li>
    </ul>
    <div class="views" v-html="html" />
    <div v-if="answer.guidance" class="guidance" :class="{ alone: answer.views.length === 0 }">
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
    <div v-if="answer.views.length > 0" class="copies">
      <button v-for="format in FORMATS" :key="format" type="button" class="action" @click="copy(format)">
        Copy {{ format }}
      </button>
    </div>
    <p class="shared" role="status">{{ shared }}</p>
  </section>
</template>

<style scoped>
.result {
  scroll-margin-top: 80px;
}
.views :deep(figure) {
  margin: 0 0 12px !important;
  box-shadow: var(--shadow);
}
li {
  margin-bottom: 12px;
  padding: 10px 14px;
  border-left: 3px solid var(--amber);
  border-radius: 4px 9px 9px 4px;
  background: var(--marked);
  font-size: 15px;
  overflow-wrap: anywhere;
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
.copies {
  display: flex;
  gap: 6px;
}
.copies > button {
  flex: 1;
  padding-inline: 0;
  white-space: nowrap;
}
.shared {
  margin-top: 6px;
  color: var(--vp-c-brand-1);
  font-size: 14px;
}
</style>
