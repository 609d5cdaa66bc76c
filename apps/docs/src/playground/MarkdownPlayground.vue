<script setup lang="ts">
import { onMounted, onUnmounted, ref, shallowRef, useTemplateRef, type Component } from 'vue'
import type { Editor, EditorReport } from './editor.ts'
import { draftIn } from './link.ts'
import ProblemList from './ProblemList.vue'
import { SAMPLE } from './sample.ts'

const parent = useTemplateRef('parent')
const editor = shallowRef<Editor>()
const Preview = shallowRef<Component>()
const now = shallowRef<EditorReport>()
const notice = ref('')

function follow(report: EditorReport): void {
  if (report.analysis.text !== now.value?.analysis.text) notice.value = ''
  now.value = report
}

function replace(text: string, news: string): void {
  editor.value?.replace(text)
  if (now.value?.canUndo) notice.value = `${news} Undo brings back the text before it.`
}

function openLink(): void {
  const draft = draftIn(location.hash)
  if (!draft || !editor.value) return
  replace(draft.text, draft.whole ? 'This draft came from a link.' : 'This link was cut short, so the draft lacks its end.')
  // A reload must not put the link's text back over later edits.
  history.replaceState(history.state, '', location.pathname)
}

onMounted(async () => {
  addEventListener('hashchange', openLink)
  // VitePress prefetches every page that a link points to, so the weight is kept out of this one.
  const loaded = await Promise.all([import('./editor.ts'), import('./PreviewPane.vue')]).catch(() => undefined)
  if (!loaded) notice.value = 'The editor could not be loaded. Check your connection, and reload the page.'
  if (!loaded || !parent.value) return
  editor.value = new loaded[0].Editor(parent.value, follow)
  Preview.value = loaded[1].default
  openLink()
})
onUnmounted(() => {
  removeEventListener('hashchange', openLink)
  editor.value?.destroy()
})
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
        <button type="button" class="action" :aria-disabled="!now?.canUndo" @click="editor?.undo()">Undo</button>
        <button type="button" class="action" @click="replace(SAMPLE, 'This is the sample again.')">Reset</button>
      </div>
      <p class="notice" role="status">{{ notice }}</p>
      <div ref="parent" class="editor" />
      <ProblemList v-if="now" :analysis="now.analysis" @select="editor!.select($event)" />
    </section>
    <section class="pane" aria-label="Preview">
      <div class="bar"><b>Preview</b></div>
      <Preview v-if="Preview && now" :analysis="now.analysis" :cursor="now.cursor" @searched="editor!.recheck()" />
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
  gap: 6px;
  padding: 0 8px 0 16px;
  border-bottom: 1px solid var(--vp-c-divider);
  background: var(--vp-c-bg-alt);
}
.bar b {
  flex: 1;
  font-family: var(--font-display);
}
.action[aria-disabled='true'] {
  color: var(--vp-c-text-3);
}
.notice {
  padding: 8px 16px;
  background: var(--marked);
  font-size: 14px;
}
.notice:empty {
  padding: 0;
}
.editor {
  flex: 1;
  min-height: 0;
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
