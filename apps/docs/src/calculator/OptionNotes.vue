<script setup lang="ts">
import { computed, inject } from 'vue'
import { readDraft } from './state/draft.ts'
import { SESSION } from './state/session.ts'
import { CIRCUMSTANCES } from './state/situation.ts'

// Says which options an edit has dropped, and which are set but play no part in the result.
const session = inject(SESSION)!
const { now, aside, answer, spoilers } = session
const idle = computed(() =>
  readDraft(['', aside.value, ...answer.value.unused].join('|'))
    .options.filter(({ name, text }) => !['show', 'ron', 'tsumo'].includes(name!) && !spoilers.value.includes(text))
    .map(({ name, text }) => CIRCUMSTANCES.find((one) => one.name === name)?.label ?? text),
)
</script>

<template>
  <div class="notes" role="status">
    <p v-if="now.dropped.length > 0" class="dropped">
      Dropped what was said about the earlier hand: <code>{{ now.dropped.join(', ') }}</code>. Undo brings it back.
    </p>
    <p v-if="idle.length > 0">Kept, but not used in this result: {{ idle.join(', ') }}.</p>
  </div>
</template>

<style scoped>
p {
  margin-top: 6px;
  color: var(--vp-c-text-2);
  font-size: 14px;
  line-height: 1.4;
  overflow-wrap: anywhere;
}
.dropped {
  padding: 8px 12px;
  border-radius: 9px;
  background: var(--marked);
  color: var(--vp-c-text-1);
}
</style>
