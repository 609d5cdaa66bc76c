<script setup lang="ts">
import { withBase } from 'vitepress'
import { data } from './tables.data.ts'

const sections = {
  Yaku: data.yaku.filter(({ yakuman }) => !yakuman),
  Yakuman: data.yaku.filter(({ yakuman }) => yakuman),
}
</script>

<template>
  <table v-for="(rows, title) in sections" :key="title" class="generated yaku-table">
    <thead>
      <tr>
        <th scope="col">{{ title }}</th>
        <th scope="col">Closed</th>
        <th scope="col">Open</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="yaku in rows" :key="yaku.id">
        <th scope="row">
          <a :href="withBase(yaku.link)">{{ yaku.romanized }}</a>
          <small
            ><span lang="ja">{{ yaku.japanese }}</span> · {{ yaku.english }}</small
          >
        </th>
        <td>{{ yaku.closed }}</td>
        <td>{{ yaku.open ?? '–' }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.yaku-table td {
  width: 20%;
  white-space: nowrap;
}
@media (min-width: 768px) {
  .yaku-table small {
    display: inline;
    margin-left: 10px;
  }
}
</style>
