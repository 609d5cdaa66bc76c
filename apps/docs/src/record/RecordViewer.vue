<script setup lang="ts">
import type { GameRecord } from '@tilemark/records'
import { onMounted, onUnmounted, ref, shallowRef } from 'vue'
import RecordReplay from './RecordReplay.vue'
import RecordSource from './RecordSource.vue'
import { open } from './source.ts'

const MOST_WARNINGS = 5

const current = shallowRef<{ record: GameRecord; label: string }>()
const error = ref('')
const openings = ref(0)

async function take(source: File | string): Promise<void> {
  const opened = await open(source)
  error.value = 'error' in opened ? opened.error : ''
  if ('error' in opened) return
  current.value = opened
  openings.value++
}

/** A file that misses the drop zone would otherwise make the browser leave the page. */
function onDrag(event: DragEvent): void {
  event.preventDefault()
  const source = event.dataTransfer?.files[0] ?? event.dataTransfer?.getData('text/plain')
  if (event.type === 'drop' && source) void take(source)
}

const DRAG_EVENTS = ['dragover', 'drop'] as const
onMounted(() => DRAG_EVENTS.forEach((name) => addEventListener(name, onDrag)))
onUnmounted(() => DRAG_EVENTS.forEach((name) => removeEventListener(name, onDrag)))
</script>

<template>
  <main class="tool">
    <header>
      <h1>Game record</h1>
      <p>Pick a moment, and copy it. Nothing leaves your browser.</p>
    </header>
    <RecordSource :label="current?.label" @take="take" />
    <p v-if="error" class="notice error" role="alert">{{ error }}</p>
    <template v-if="current">
      <p v-for="warning in current.record.warnings.slice(0, MOST_WARNINGS)" :key="warning" class="notice">
        {{ warning }}
      </p>
      <details v-if="current.record.warnings.length > MOST_WARNINGS" class="notice">
        <summary>More warnings</summary>
        <p v-for="warning in current.record.warnings.slice(MOST_WARNINGS)" :key="warning">{{ warning }}</p>
      </details>
      <RecordReplay :key="openings" :record="current.record" />
    </template>
  </main>
</template>

<style scoped>
.tool {
  max-width: 1100px;
}
.tool :deep(.notice) {
  margin-top: 12px;
  padding: 10px 14px;
  border-left: 3px solid var(--amber);
  border-radius: 4px 9px 9px 4px;
  background: var(--marked);
  font-size: 15px;
  overflow-wrap: anywhere;
}
.tool .error {
  border-color: var(--vp-c-danger-1);
  background: var(--vp-c-danger-soft);
}
</style>
