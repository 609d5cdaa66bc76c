<script setup lang="ts">
import { computed, reactive, useId } from 'vue'
import { RULESET_NAMES } from '../ruleset-names.ts'
import { data } from './tables.data.ts'

const PRESETS = Object.keys(RULESET_NAMES) as (keyof typeof RULESET_NAMES)[]
const LABELS = ['Compare', 'With']

const id = useId()
const chosen = reactive([PRESETS.indexOf('tenhou'), PRESETS.indexOf('ema-2025')])
const rows = computed(() =>
  data.rules
    .map((row) => ({ ...row, cells: chosen.map((column) => row.cells[column]!) }))
    .filter(({ cells: [one, other] }) => one!.text !== other!.text),
)
</script>

<template>
  <div class="pair">
    <div class="choices">
      <div v-for="(label, side) in LABELS" :key="label" class="field">
        <label :for="id + side">{{ label }}</label>
        <select :id="id + side" v-model="chosen[side]">
          <option v-for="(preset, column) in PRESETS" :key="preset" :value="column">{{ RULESET_NAMES[preset] }}</option>
        </select>
      </div>
    </div>
    <p role="status">
      {{ rows.length || 'None' }} of the {{ data.rules.length }} rules {{ rows.length === 1 ? 'differs' : 'differ' }}.
    </p>
    <table v-if="rows.length > 0" class="generated" aria-label="The rules that differ">
      <thead>
        <tr>
          <th scope="col">Rule</th>
          <th v-for="(column, side) in chosen" :key="side" scope="col">{{ RULESET_NAMES[PRESETS[column]!] }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ option, summary, cells } in rows" :key="option">
          <th scope="row">{{ summary }}</th>
          <td v-for="({ text, unconfirmed }, side) in cells" :key="side">{{ text }} <b v-if="unconfirmed">(?)</b></td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 220px));
  gap: 12px;
}
select {
  width: 100%;
}
.pair .generated {
  margin-top: 0;
}
.pair .generated :is(th, td) {
  padding-inline: 0 8px;
}
.pair .generated tbody th {
  width: 50%;
  font-weight: 400;
}
</style>
