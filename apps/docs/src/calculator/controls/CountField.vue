<script setup lang="ts">
import { computed, inject } from 'vue'
import { valueOf, withOption } from '../state/draft.ts'
import { SESSION } from '../state/session.ts'

const { name, most = Infinity } = defineProps<{ name: string; label: string; most?: number; unstated?: string }>()
const session = inject(SESSION)!
const count = computed(() => Number(valueOf(session.draft.value, name) ?? 0))

function step(by: number): void {
  const next = count.value + by
  if (next >= 0 && (by < 0 || next <= most)) session.edit((draft) => withOption(draft, name, next))
}
</script>

<template>
  <fieldset class="field">
    <legend>{{ label }}</legend>
    <div class="segments">
      <button type="button" :aria-label="`Fewer ${label}`" :aria-disabled="count === 0" @click="step(-1)">−</button>
      <output>{{ count || (unstated ?? 0) }}</output>
      <button type="button" :aria-label="`More ${label}`" :aria-disabled="count >= most" @click="step(1)">+</button>
    </div>
  </fieldset>
</template>

<style scoped>
.segments {
  align-items: center;
}
button {
  width: var(--target);
  height: var(--target);
  font-size: 18px;
}
button[aria-disabled='true'] {
  opacity: 0.35;
}
output {
  min-width: 22px;
  font-weight: 600;
  text-align: center;
}
</style>
