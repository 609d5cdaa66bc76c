<script setup lang="ts">
import { writeTiles } from '@tilemark/core'
import { computed, inject } from 'vue'
import { tilesOf } from '../state/draft.ts'
import { SESSION } from '../state/session.ts'
import { TRAYS, type Tray } from '../state/tap.ts'
import TileButton from '../TileButton.vue'
import { takeOut } from './take-out.ts'

const session = inject(SESSION)!
const trays = computed(() =>
  (Object.keys(TRAYS) as Tray[])
    .map((tray) => ({ tray, tiles: tilesOf(session.draft.value, tray) }))
    .filter(({ tray, tiles }) => tiles.length > 0 || tray === session.target.value),
)
</script>

<template>
  <div v-if="trays.length > 0" class="trays">
    <div v-for="{ tray, tiles } in trays" :key="tray" class="tray" role="group" :aria-label="TRAYS[tray]">
      <span>{{ TRAYS[tray] }}</span>
      <TileButton
        v-for="(tile, index) in tiles"
        :key="index"
        :tiles="writeTiles([tile])"
        verb="Remove"
        @click="takeOut($event, () => session.takeOutOfTray(tray, index))"
      />
      <i v-if="tray === session.target.value" class="vacant next" />
    </div>
  </div>
</template>

<style scoped>
.trays {
  --mjt-size: 44px;
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 8px 20px;
  margin-top: 12px;
}
.tray {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
}
.tray > span {
  margin-right: 8px;
  color: var(--on-felt-muted);
  font-size: 13px;
}
</style>
