<script setup lang="ts">
import { computed, inject } from 'vue'
import type { DraftOption } from '../state/draft.ts'
import { otherOptions } from '../state/other-options.ts'
import { SESSION } from '../state/session.ts'

const session = inject(SESSION)!
const others = computed(() => otherOptions(session.draft.value))

function remove(option: DraftOption): void {
  session.edit((from) => ({ ...from, options: from.options.filter((other) => other !== option) }))
}
</script>

<template>
  <fieldset v-if="others.length > 0" class="field">
    <legend>Also in the notation</legend>
    <div class="chips">
      <button
        v-for="(option, index) in others"
        :key="index"
        type="button"
        class="action"
        :aria-label="`Remove ${option.text}`"
        @click="remove(option)"
      >
        <code>{{ option.text }}</code> ×
      </button>
    </div>
  </fieldset>
</template>

<style scoped>
code {
  font-size: 13px;
  overflow-wrap: anywhere;
}
</style>
