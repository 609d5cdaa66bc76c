<script setup lang="ts">
import { computed, inject } from 'vue'
import ChoiceGroup from '../components/ChoiceGroup.vue'
import { RULESET_NAMES } from '../ruleset-names.ts'
import { withOption, type DraftOption } from './draft.ts'
import { SESSION } from './session.ts'
import { otherOptions, presetsOf, rulesOf, setDoubleWindFu } from './situation.ts'

// prettier-ignore
const PAIR_FU = [['4', '4 fu'], ['2', '2 fu']] as const

const session = inject(SESSION)!
const { draft } = session
const presets = computed(() => presetsOf(draft.value))
const others = computed(() => otherOptions(draft.value))

function choose({ target }: Event): void {
  session.edit((from) => withOption(from, 'rules', (target as HTMLSelectElement).value))
}

function remove(option: DraftOption): void {
  session.edit((from) => ({ ...from, options: from.options.filter((other) => other !== option) }))
}
</script>

<template>
  <div class="fields">
    <div class="field">
      <label for="ruleset">Ruleset</label>
      <select id="ruleset" :value="presets.join()" @change="choose">
        <option v-for="(name, preset) in RULESET_NAMES" :key="preset" :value="preset">{{ name }}</option>
        <option v-if="presets.length > 1" :value="presets.join()">{{ presets.length }} compared</option>
      </select>
    </div>
    <ChoiceGroup
      label="Double-wind pair"
      :choices="PAIR_FU"
      :value="String(rulesOf(draft).doubleWindFu)"
      @choose="session.edit((from) => setDoubleWindFu(from, Number($event)))"
    />
  </div>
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
select {
  height: 38px;
  padding: 0 8px;
  border: 1px solid var(--vp-c-border);
  border-radius: 9px;
  background: var(--card);
  font-size: 16px;
  appearance: auto;
}
code {
  font-size: 13px;
  overflow-wrap: anywhere;
}
</style>
