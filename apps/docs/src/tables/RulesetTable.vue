<script setup lang="ts">
import { RULESET_NAMES } from '../ruleset-names.ts'
import { data } from './tables.data.ts'
</script>

<template>
  <div class="scroller" role="region" aria-label="The rulesets side by side" tabindex="0">
    <table class="generated">
      <thead>
        <tr>
          <th scope="col">Rule</th>
          <th v-for="name in RULESET_NAMES" :key="name" scope="col">{{ name }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ option, summary, cells } in data.rules" :key="option">
          <th scope="row">
            {{ summary }} <small>{{ option }}</small>
          </th>
          <td v-for="({ text, differs, mark }, column) in cells" :key="column" :class="{ marked: differs }">
            {{ text }}<b v-if="mark">&nbsp;{{ mark }}</b>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.scroller {
  overflow-x: auto;
}
</style>
