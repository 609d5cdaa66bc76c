<script setup lang="ts">
import { useData, withBase, type DefaultTheme } from 'vitepress'

const { theme } = useData<{ sidebar: Record<string, DefaultTheme.SidebarItem[]> }>()
</script>

<template>
  <div class="contents">
    <section v-for="{ text, items } in theme.sidebar['/manual/']" :key="text">
      <h2>{{ text }}</h2>
      <ul>
        <li v-for="page in items" :key="page.link">
          <a :href="withBase(page.link!)">{{ page.text }}</a>
        </li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
.contents {
  columns: 220px;
}
section {
  display: inline-block;
  width: 100%;
}
.contents h2 {
  margin: 0;
  font-size: 22px;
}
</style>
