<script setup lang="ts">
import { nextTick, onMounted, onUnmounted, ref, shallowRef, useTemplateRef } from 'vue'
import { keepRecord, keptRecord } from './kept.ts'
import RecordReplay from './RecordReplay.vue'
import RecordSource from './RecordSource.vue'
import { open, type Opened } from './source.ts'

const MOST_WARNINGS = 5

const current = shallowRef<Opened>()
const isKept = ref(true)
const error = ref('')
const alert = useTemplateRef('alert')
const openings = ref(0)

/** `isNew` is false for the record that the tab has kept, which opens at its kept moment. */
async function take(source: File | string, isNew = true): Promise<void> {
  const opened = await open(source)
  if (typeof opened === 'string') {
    error.value = opened
    await nextTick()
    // A file may be dropped anywhere on the page.
    return alert.value?.scrollIntoView({ block: 'center' })
  }
  if (isNew) isKept.value = keepRecord(opened.label, opened.bytes)
  error.value = ''
  current.value = opened
  openings.value++
}

onMounted(async () => {
  const file = keptRecord()
  if (file) await take(file, false)
})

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
      <p>Step through a game, and copy any moment. Nothing leaves your browser.</p>
    </header>
    <div v-if="error" ref="alert" class="banner error" role="alert">
      <p>{{ error }}</p>
      <p v-if="current">The record below is still the earlier one.</p>
    </div>
    <RecordSource :label="current?.label" @take="take" />
    <template v-if="current">
      <p v-if="!isKept" class="banner">The browser could not keep this record, so a reload will close it.</p>
      <p v-for="warning in current.record.warnings.slice(0, MOST_WARNINGS)" :key="warning" class="banner">
        {{ warning }}
      </p>
      <details v-if="current.record.warnings.length > MOST_WARNINGS" class="banner">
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
.tool .error {
  border-color: var(--vp-c-danger-1);
  background: var(--vp-c-danger-soft);
}
</style>
