<script setup lang="ts">
import type { Tile } from '@tilemark/core'
import TileButton from '../TileButton.vue'

defineProps<{ label: string; tiles: readonly Tile[]; isPicked: (tile: Tile) => boolean }>()
defineEmits<{ pick: [tile: Tile] }>()
</script>

<template>
  <fieldset class="field">
    <legend>{{ label }}</legend>
    <div class="tiles">
      <TileButton
        v-for="tile in tiles"
        :key="tile"
        :tiles="tile"
        :aria-pressed="isPicked(tile)"
        @click="$emit('pick', tile)"
      />
    </div>
  </fieldset>
</template>

<style scoped>
.tiles {
  --mjt-size: 42px;
  display: flex;
  flex-wrap: wrap;
  gap: 2px 0;
}
.tiles > button {
  padding: 4px;
  border-radius: 8px;
}
.tiles > [aria-pressed='true'] {
  background: var(--vp-c-brand-1);
}
</style>
