<script setup lang="ts">
import { computed, inject } from 'vue'
import { omit, type DraftOption } from '../state/draft.ts'
import { otherOptions } from '../state/other-options.ts'
import { SESSION } from '../state/session.ts'

const session = inject(SESSION)!
const { form, questions, spoilers } = session
// A view that is set aside is no part of the notation.
const others = computed(() =>
  otherOptions(form.value, questions.value).filter((one) => one.name !== 'show' || session.draft.value.options.includes(one)),
)
const labelOf = ({ name, text }: DraftOption): string => (spoilers.value.includes(text) ? `${name}=…` : text)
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
        :aria-label="`Remove ${labelOf(option)}`"
        @click="session.edit((from) => omit(from, (other) => other === option))"
      >
        <code>{{ labelOf(option) }}</code> ×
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
