<script setup lang="ts">
import { computed, inject, ref, shallowRef } from 'vue'
import { RULESET_NAMES } from '../../ruleset-names.ts'
import { watchInSlices } from '../../slices.ts'
import { readDraft, states, withOption } from '../state/draft.ts'
import { decisiveRules, presetsOf, RULES, type Rule } from '../state/rules.ts'
import { SESSION } from '../state/session.ts'
import RuleField from './RuleField.vue'

const session = inject(SESSION)!
const { draft, answer } = session
const presets = computed(() => presetsOf(draft.value))
const decisive = shallowRef<readonly Rule[]>([])
watchInSlices(
  () => answer.value.result,
  function* (result) {
    decisive.value = result ? yield* decisiveRules(readDraft(result.tag.body)) : []
  },
)
const changed = computed(() =>
  RULES.filter((rule) => states(draft.value, rule.name) && !decisive.value.includes(rule)),
)
const groups = computed(() => ({ 'Rules that change this result': decisive.value, 'Rules you changed': changed.value }))
const unfolded = ref(false)

function choose({ target }: Event): void {
  session.edit((from) => withOption(from, 'rules', (target as HTMLSelectElement).value))
}
</script>

<template>
  <div class="field">
    <label for="ruleset">Ruleset</label>
    <select id="ruleset" :value="presets.join()" @change="choose">
      <option v-for="(name, preset) in RULESET_NAMES" :key="preset" :value="preset">{{ name }}</option>
      <option v-if="presets.length > 1" :value="presets.join()">{{ presets.length }} compared</option>
    </select>
  </div>
  <template v-for="(rules, title) in groups" :key="title">
    <fieldset v-if="rules.length > 0" class="field">
      <legend>{{ title }}</legend>
      <RuleField v-for="rule in rules" :key="rule.name" :rule />
    </fieldset>
  </template>
  <details @toggle="unfolded = ($event.target as HTMLDetailsElement).open">
    <summary>All rules</summary>
    <RuleField v-for="rule in unfolded ? RULES : []" :key="rule.name" :rule />
  </details>
</template>

<style scoped>
summary {
  margin: 0;
  color: var(--vp-c-brand-1);
  font-size: 14px;
  font-weight: 600;
  line-height: var(--target);
  cursor: pointer;
}
</style>
