<script setup lang="ts">
import { computed, inject } from 'vue'
import { sortTiles } from '../state/draft.ts'
import { isComplete, isFull, isWin, looseTiles, setApart } from '../state/hand.ts'
import { SESSION } from '../state/session.ts'
import TileButton from '../TileButton.vue'

const session = inject(SESSION)!
const { held } = session
const tiles = computed(() => sortTiles([...new Set(looseTiles(held.value!))]).filter((tile) => tile !== '0z'))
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
        @click="session.editTiles((from) => setApart(from, tile))"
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
