<script setup lang="ts">
import type { Moment } from '@tilemark/records'
import { onMounted, onUnmounted } from 'vue'

const { turn } = defineProps<{ turn: number; turns: number; discard: Moment['discard'] }>()
const emit = defineEmits<{ go: [turn: number] }>()

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 }

/** The keys work straight after picking a round or a seat too. Those controls keep the up and down arrows. */
function onKey(event: KeyboardEvent): void {
  const step = STEPS[event.key]
  const needsKeys = (event.target as Element).closest('input:is([type=text], [type=search]), pre')
  if (!step || needsKeys || event.altKey || event.ctrlKey || event.metaKey) return
  event.preventDefault()
  emit('go', turn + step)
}

onMounted(() => addEventListener('keydown', onKey))
onUnmounted(() => removeEventListener('keydown', onKey))
</script>

<template>
  <div class="stepper">
    <button
      type="button"
      class="action"
      aria-label="Previous turn"
      :aria-disabled="turn <= 1"
      @click="emit('go', turn - 1)"
    >
      ←
    </button>
    <input
      type="range"
      aria-label="Turn"
      min="1"
      :max="turns"
      :value="turn"
      @input="emit('go', ($event.target as HTMLInputElement).valueAsNumber)"
    />
    <button
      type="button"
      class="action"
      aria-label="Next turn"
      :aria-disabled="turn >= turns"
      @click="emit('go', turn + 1)"
    >
      →
    </button>
    <p aria-live="polite">
      <strong>{{ turns > 0 ? `Turn ${turn} of ${turns}` : 'No turn' }}</strong>
      <template v-if="discard">, then cuts {{ discard.tile }}{{ discard.riichi ? ' with riichi' : '' }}</template>
    </p>
  </div>
</template>

<style scoped>
.stepper {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 10px;
}
.action {
  min-width: 48px;
}
[aria-disabled='true'] {
  opacity: 0.45;
}
input {
  flex: 1 1 140px;
  accent-color: var(--vp-c-brand-1);
  appearance: auto;
}
p {
  width: 17.5em;
  color: var(--vp-c-text-2);
  font-size: 14px;
}
strong {
  color: var(--vp-c-text-1);
}
</style>
