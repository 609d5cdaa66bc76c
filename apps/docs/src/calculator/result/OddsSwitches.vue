<script setup lang="ts">
import { computed, inject } from 'vue'
import { valueOf, withOption, without } from '../state/draft.ts'
import { SESSION } from '../state/session.ts'
import { showsOdds, viewOf } from '../state/view.ts'

const session = inject(SESSION)!
const { draft } = session
const switches = computed(() => [
  ...(viewOf(draft.value) === 'choices' ? [{ name: 'odds', label: 'With odds', isOn: showsOdds(draft.value) }] : []),
  ...(showsOdds(draft.value) ? [{ name: 'alone', label: 'Drawing alone', isOn: !!valueOf(draft.value, 'alone') }] : []),
])

/** Each of the other options would keep the odds on. */
function set(name: string, isOn: boolean): void {
  const ended = name === 'odds' && !isOn ? ['alone', 'detours'] : []
  session.look((from) => withOption(without(from, ended), name, isOn))
}
</script>

<template>
  <div v-if="switches.length > 0" class="chips odds-switches">
    <label v-for="{ name, label, isOn } in switches" :key="name" class="switch">
      <input type="checkbox" :checked="isOn" @change="set(name, !isOn)" />
      <span>{{ label }}</span>
    </label>
  </div>
</template>

<style scoped>
.odds-switches {
  margin-bottom: 14px;
}
</style>
