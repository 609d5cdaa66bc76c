<script setup lang="ts">
import { computed } from 'vue'
import { drawTiles } from '../draw.ts'

// A sentence whose tile strings are drawn. It needs the calculator's sprite.
const { text } = defineProps<{ text: string }>()
const parts = computed(() => text.split(/\b((?:\d+[mps]|[1-7]+z)+)\b/))
</script>

<template>
  <span>
    <template v-for="(part, index) in parts" :key="index">
      <span v-if="index % 2" v-html="drawTiles(part)" />
      <template v-else>{{ part }}</template>
    </template>
  </span>
</template>
