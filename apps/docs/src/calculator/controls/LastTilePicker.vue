<script setup lang="ts">
import { compareTiles, isTile } from '@tilemark/core'
import { computed, inject } from 'vue'
import { isComplete, isFull, isWin, looseTiles } from '../state/hand.ts'
import { SESSION } from '../state/session.ts'
import TilePicker from './TilePicker.vue'

const session = inject(SESSION)!
const { held } = session
const tiles = computed(() => [...new Set(looseTiles(held.value!))].filter(isTile).sort(compareTiles))
</script>

<template>
  <TilePicker
    v-if="held && isFull(held)"
    :label="isWin(held) || isComplete(held) ? 'Winning tile' : 'Drawn tile'"
    :tiles
    :is-picked="(tile) => tile === held!.last?.tile"
    @pick="session.chooseWinner($event)"
  />
</template>
