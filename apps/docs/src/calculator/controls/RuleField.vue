<script setup lang="ts">
import { computed, inject, useId } from 'vue'
import { valueOf, writtenValue } from '../state/draft.ts'
import { rulesOf, setRule, spellRule, type Rule } from '../state/rules.ts'
import { SESSION } from '../state/session.ts'

const { rule } = defineProps<{ rule: Rule }>()
const session = inject(SESSION)!
const id = useId()
const rules = computed(() => rulesOf(session.draft.value))
// A value that can't be read is shown as it was written, so that any other is a change.
const unread = computed(() =>
  valueOf(session.draft.value, rule.name) === undefined ? writtenValue(session.draft.value, rule.name) : undefined,
)
const value = computed(() => unread.value ?? spellRule(rules.value[rule.field]))
const idle = computed(() => rule.field === 'maxYakuman' && !rules.value.stackedYakuman && !rules.value.doubleYakuman)

function choose({ target }: Event): void {
  session.edit((from) => setRule(from, rule, (target as HTMLInputElement).value))
}
</script>

<template>
  <div class="rule">
    <label :for="id"
      >{{ rule.summary }} <small v-if="idle">Yakuman don't stack under these rules, so it is paid 1.</small></label
    >
    <select v-if="rule.values" :id :value @change="choose">
      <option v-for="choice in rule.values" :key="choice" :value="choice">{{ choice.replaceAll('-', ' ') }}</option>
    </select>
    <input v-else-if="rule.kind === 'text'" :id type="text" :value @change="choose" />
    <input v-else :id type="number" min="0" step="100" :value @change="choose" />
  </div>
</template>

<style scoped>
.rule {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
  padding: 5px 0;
  border-top: 1px solid var(--vp-c-divider);
  font-size: 14px;
  line-height: 1.35;
}
.rule > :is(select, input) {
  flex: none;
  max-width: 50%;
}
.rule > label[for] {
  padding: 0;
  color: inherit;
  font: inherit;
}
small {
  display: block;
  color: var(--vp-c-text-2);
  font-size: 13px;
}
input {
  width: 96px;
}
</style>
