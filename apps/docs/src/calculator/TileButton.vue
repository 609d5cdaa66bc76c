<script setup lang="ts">
import { isTile } from '@tilemark/core'
import { renderTags } from '@tilemark/mjt'
import { computed } from 'vue'
import { drawTiles, spriteHtml } from '../draw.ts'

const { tiles, verb = '' } = defineProps<{ tiles: string; verb?: string }>()
// The calculator's sprite has the upright faces. Anything else, such as a meld, brings its own.
const drawing = computed(
  () => drawTiles(tiles) + (isTile(tiles) ? '' : spriteHtml(renderTags([{ body: tiles, form: 'inline' }]))),
)
</script>

<template>
  <button type="button" class="tile" :data-tiles="tiles">
    <span v-if="verb" class="visually-hidden">{{ verb }}</span>
    <span v-html="drawing" />
  </button>
</template>

<style scoped>
.tile {
  position: relative;
  display: block;
  min-height: var(--target);
  border-radius: 5px;
  line-height: 0;
  touch-action: manipulation;
  transition:
    translate 0.1s,
    opacity 0.15s;
}
.tile :deep(svg) {
  margin: 0 !important;
  vertical-align: bottom !important;
  pointer-events: none;
}
.tile[aria-disabled='true'] {
  opacity: 0.35;
  cursor: not-allowed;
}
@media (hover: hover) {
  .tile:not([aria-disabled='true']):hover {
    translate: 0 -3px;
  }
}
</style>
