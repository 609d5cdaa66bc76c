<script setup lang="ts">
import type { EditorView } from '@codemirror/view'
import type { Span } from '@tilemark/core'
import type { Analysis } from '@tilemark/language-server/features'
import { computed, onMounted, onUnmounted, ref, shallowRef, useTemplateRef } from 'vue'
import ChoiceGroup from '../components/ChoiceGroup.vue'
import type { Engine, ENGINES } from './engines.ts'
import ProblemList from './ProblemList.vue'
import { SAMPLE } from './sample.ts'
import { loadText, saveText } from './storage.ts'

const choices = (['remark', 'markdown-it'] satisfies Engine[]).map((name) => [name, name] as const)
const engines = shallowRef<typeof ENGINES>()
const engine = ref<Engine>('remark')
const analysis = shallowRef<Analysis>()

const preview = computed(() => {
  try {
    return { html: engines.value?.[engine.value](analysis.value?.text ?? '') }
  } catch (error) {
    // Front matter may ask for a failing build, or for image files.
    return { failure: (error as Error).message }
  }
})

const parent = useTemplateRef('editor')
let view: EditorView | undefined
onMounted(async () => {
  // VitePress prefetches every page that a link points to, so the weight is kept out of this one.
  const [{ createEditor }, { ENGINES }] = await Promise.all([import('./editor.ts'), import('./engines.ts')])
  if (!parent.value) return
  engines.value = ENGINES
  view = createEditor(parent.value, loadText() ?? SAMPLE, (checked) => {
    analysis.value = checked
    saveText(checked.text)
  })
})
onUnmounted(() => view?.destroy())

function reset(): void {
  view?.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: SAMPLE } })
}

function select({ start, end }: Span): void {
  view!.dispatch({ selection: { anchor: start, head: end }, scrollIntoView: true })
  view!.focus()
}
</script>

<template>
  <main class="tool playground">
    <header>
      <h1>Playground</h1>
      <p>Write Markdown with hands in it. It all runs in your browser.</p>
    </header>
    <section class="pane source" aria-label="Editor">
      <div class="bar">
        <b>Markdown</b>
        <button type="button" class="action" @click="reset">Reset</button>
      </div>
      <div ref="editor" class="editor" />
      <ProblemList v-if="analysis" :analysis @select="select" />
    </section>
    <section class="pane" aria-label="Preview">
      <div class="bar">
        <b>Preview</b>
        <ChoiceGroup label="Plugin" :choices :value="engine" @choose="engine = $event as Engine" />
      </div>
      <pre v-if="preview.failure" class="preview failure">{{ preview.failure }}</pre>
      <div v-else class="preview vp-doc" tabindex="0" :data-engine="engine" v-html="preview.html" />
    </section>
  </main>
</template>

<style scoped>
.playground {
  --editor-font-size: 16px;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 20px;
}
.pane {
  display: flex;
  flex-direction: column;
  min-height: 0;
  overflow: hidden;
  border: 1px solid var(--vp-c-divider);
  border-radius: 14px;
  box-shadow: var(--shadow);
}
.source {
  height: 60vh;
  min-height: 340px;
  background: var(--card);
}
.source:has(.cm-focused) {
  border-color: var(--vp-c-brand-1);
}
.editor :deep(.cm-content:focus-visible) {
  outline: none !important;
}
.bar {
  display: flex;
  flex: 0 0 52px;
  align-items: center;
  justify-content: space-between;
  padding: 0 8px 0 16px;
  border-bottom: 1px solid var(--vp-c-divider);
  background: var(--vp-c-bg-alt);
  font-family: var(--font-display);
}
.bar :deep(legend) {
  position: absolute;
  clip-path: inset(50%);
}
.editor {
  flex: 1;
  min-height: 0;
}
.preview {
  flex: 1;
  margin: 0;
  padding: 16px clamp(12px, 2vw, 24px);
  overflow: auto;
  outline-offset: -2px !important;
}
.preview > :deep(:first-child) {
  margin-top: 0;
  padding-top: 0;
}
.failure {
  color: var(--vp-c-danger-1);
  white-space: pre-wrap;
}
@media (min-width: 900px) {
  .playground {
    --editor-font-size: 14px;
    grid-template: auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    height: calc(100vh - var(--vp-nav-height));
    min-height: 520px;
  }
  header {
    grid-column: span 2;
  }
  .source {
    height: auto;
  }
}
</style>
