<script setup lang="ts">
import { computed, inject } from 'vue'
import { readDraft, valueOf, withOption, writtenValue } from '../state/draft.ts'
import { SESSION } from '../state/session.ts'

const { name, most = 999, unstated = '0' } = defineProps<{ name: string; label: string; most?: number; unstated?: string }>()
const session = inject(SESSION)!
// The address has what the calculator assumes too, such as the turn for odds.
const count = computed(() => Number(valueOf(readDraft(session.linked.value), name) ?? 0))
const written = computed(() => writtenValue(session.draft.value, name))

function set(value: string | number): void {
  session.edit((form) => withOption(form, name, value))
}

/** From a value that is out of range, a step leads back into it. */
function step(by: number): void {
  set(Math.min(Math.max(count.value + by, 0), most))
}

function type({ target }: Event): void {
  set((target as HTMLInputElement).value.replace(/[|;｜；]/g, '').trim())
}
</script>

<template>
  <fieldset class="field">
    <legend>{{ label }}</legend>
    <div class="segments">
      <button type="button" :aria-label="`Fewer ${label}`" :aria-disabled="!count && !written" @click="step(-1)">
        −
      </button>
      <input
        :aria-label="label"
        inputmode="numeric"
        :placeholder="count ? String(count) : unstated"
        :value="written"
        @input="type"
      />
      <button type="button" :aria-label="`More ${label}`" :aria-disabled="count === most" @click="step(1)">+</button>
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
input::placeholder {
  color: var(--vp-c-text-2);
}
input {
  width: 36px;
  height: var(--target);
  font-size: 16px;
  font-weight: 600;
  text-align: center;
}
</style>
