<script setup lang="ts">
import { withBase } from 'vitepress'
import { RULESET_NAMES } from '../ruleset-names.ts'
import RulesetPair from './RulesetPair.vue'
import { data } from './tables.data.ts'
</script>

<template>
  <p>
    A value marked (?) is
    <a :href="withBase('/manual/rulesets#what-is-in-doubt')">unconfirmed</a>, so check your own event's rules.
  </p>
  <RulesetPair />
  <p>Here are all of them. A shaded value differs from Tenhou's.</p>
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
            {{ summary }}
          </th>
          <td v-for="({ text, differs, unconfirmed }, column) in cells" :key="column" :class="{ marked: differs }">
            {{ text }} <b v-if="unconfirmed">(?)</b>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
/* The names of the rules and of the rulesets stay in sight. */
.scroller {
  max-height: 78vh;
  overflow: auto;
  border: 1px solid var(--vp-c-divider);
  border-radius: 10px;
}
.scroller .generated:not([data-stacked]) {
  margin: 0;
  overflow: visible;
  border-collapse: separate;
  border-spacing: 0;
}
.scroller .generated:not([data-stacked]) :is(th, td) {
  padding: 6px 3px;
  font-size: 12px;
  text-align: center;
}
.scroller .generated:not([data-stacked]) th {
  position: sticky;
  background: var(--vp-c-bg-alt);
}
.scroller .generated:not([data-stacked]) thead th {
  top: 0;
  z-index: 1;
  font-size: 11px;
}
.scroller .generated:not([data-stacked]) th:first-child {
  left: 0;
  width: 25%;
  min-width: 128px;
  padding-left: 10px;
  font-weight: 500;
  text-align: left;
}
.scroller .generated:not([data-stacked]) thead th:first-child {
  z-index: 2;
}
.scroller [data-stacked] {
  margin: 0;
  padding: 0 10px;
}
</style>
