<script setup lang="ts">
import { computed, inject, useId } from 'vue'
import { states, textOf, writtenValue } from '../state/draft.ts'
import { GOALS, setGoal } from '../state/goal.ts'
import { SESSION } from '../state/session.ts'
import { viewOf } from '../state/view.ts'

const session = inject(SESSION)!
const { draft, form, questions } = session
const id = useId()
/** A hand that is being entered, a score and a kan have no use for one. */
const isOffered = computed(
  () => states(form.value, 'toward') || (questions.value.length > 0 && !['score', 'kan'].includes(viewOf(draft.value)!)),
)
const goal = computed(() => (textOf(form.value, 'toward') || (writtenValue(form.value, 'toward') ?? '')).replace(/^none$/, ''))
/** A goal from the notation, such as two yaku at once. */
const isTyped = computed(() => goal.value && !Object.values(GOALS).flat().some(([value]) => value === goal.value))

function choose({ target }: Event): void {
  session.edit((from) => setGoal(from, (target as HTMLSelectElement).value))
}
</script>

<template>
  <div v-if="isOffered" class="field goal">
    <label :for="id">Goal</label>
    <select :id :value="goal" @change="choose">
      <option value="">Any win</option>
      <option v-if="isTyped" :value="goal">{{ goal }}</option>
      <optgroup v-for="(goals, label) in GOALS" :key="label" :label>
        <option v-for="[value, name] in goals" :key="value" :value>{{ name }}</option>
      </optgroup>
    </select>
  </div>
</template>

<style scoped>
.goal {
  margin-bottom: 14px;
}
select {
  max-width: 100%;
}
</style>
