<script setup lang="ts">
import { compareTiles, isTile } from '@tilemark/core'
import { computed, inject } from 'vue'
import { isComplete, isFull, isWin, looseTiles } from '../state/hand.ts'
import { SESSION } from '../state/session.ts'
import TileButton from '../TileButton.vue'

const session = inject(SESSION)!
const { held } = session
const tiles = computed(() => [...new Set(looseTiles(held.value!))].filter(isTile).sort(compareTiles))
</script>

<template>
  <fieldset v-if="held && isFull(held)" class="field">
    <legend>{{ isWin(held) || isComplete(held) ? 'Winning tile' : 'Drawn tile' }}</legend>
    <div class="tiles">
      <TileButton
        v-for="tile in tiles"
        :key="tile"
        :tiles="tile"
        :aria-pressed="tile === held.last?.tile"
        @click="session.chooseWinner(tile)"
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
