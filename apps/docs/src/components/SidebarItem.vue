<!-- Stands in for the default theme's, whose folding heading is a button within a button. -->
<script setup lang="ts">
import { useData, withBase, type DefaultTheme } from 'vitepress'
import { computed } from 'vue'

const { item } = defineProps<{ item: DefaultTheme.SidebarItem; depth: number }>()
const { page } = useData()
const here = computed(() => `/${page.value.relativePath.replace(/(index)?\.md$/, '')}`)
const open = computed(() => !item.collapsed || item.items!.some(({ link }) => link === here.value))
</script>

<template>
  <details :open>
    <summary>{{ item.text }} <span class="vpi-chevron-right" /></summary>
    <ul>
      <li v-for="{ text, link } in item.items" :key="link">
        <a :href="withBase(link!)" :aria-current="link === here ? 'page' : undefined">{{ text }}</a>
      </li>
    </ul>
  </details>
</template>

<style scoped>
summary {
  display: flex;
  align-items: center;
  justify-content: space-between;
  margin: 0;
  padding: 2px 0 12px;
  font: 620 16px/24px var(--font-display);
  cursor: pointer;
}
summary::-webkit-details-marker {
  display: none;
}
summary span {
  color: var(--vp-c-text-3);
}
[open] summary span {
  rotate: 90deg;
}
ul {
  margin: -6px -10px 12px;
}
a {
  display: block;
  padding: 4px 10px;
  border-radius: 7px;
  color: var(--vp-c-text-2);
  font-size: 14px;
  font-weight: 500;
  line-height: 22px;
}
a:hover {
  color: var(--vp-c-brand-1);
}
a[aria-current] {
  background: var(--felt);
  color: var(--on-felt);
}
</style>
