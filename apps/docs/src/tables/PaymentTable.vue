<script setup lang="ts">
import { data } from './tables.data.ts'
</script>

<template>
  <template v-for="(chart, winner) in data.payments" :key="winner">
    <table class="generated payments">
      <caption>
        {{ winner }}
        <small
          >Ron, and under it tsumo:
          {{ winner === 'Dealer' ? 'from each player' : 'from each non-dealer/from the dealer' }}</small
        >
      </caption>
      <thead>
        <tr>
          <th scope="col">Fu</th>
          <th v-for="han in chart.han" :key="han" scope="col">{{ han }} han</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ fu, cells } in chart.rows" :key="fu">
          <th scope="row">{{ fu }}</th>
          <td v-for="({ ron, tsumo, limit }, column) in cells" :key="column" :class="{ marked: limit }">
            <template v-if="limit">Mangan</template>
            <template v-else
              >{{ ron ?? '–' }} <small>{{ tsumo ?? '–' }}</small></template
            >
          </td>
        </tr>
      </tbody>
    </table>
    <table class="generated payments limits" :aria-label="`${winner}: limit hands`">
      <thead>
        <tr>
          <th scope="col">Limit</th>
          <th scope="col">Han</th>
          <th scope="col">Ron</th>
          <th scope="col">Tsumo</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ name, han, ron, tsumo } in chart.limits" :key="name">
          <th scope="row">{{ name }}</th>
          <td>{{ han }}</td>
          <td>{{ ron }}</td>
          <td>{{ tsumo }}</td>
        </tr>
      </tbody>
    </table>
  </template>
</template>

<style scoped>
.payments.generated :is(td, th:not(:first-child)) {
  text-align: right;
  font-variant-numeric: tabular-nums;
}
.payments:not(.limits) td {
  width: 22.5%;
}
.limits th {
  text-transform: capitalize;
}
@media (max-width: 480px) {
  .payments.generated :is(td, th) {
    padding-inline: 3px;
  }
  .payments.generated td small {
    font-size: 11px;
  }
}
</style>
