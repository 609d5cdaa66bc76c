<script setup lang="ts">
import { computed, inject } from 'vue'
import TilePicker from '../controls/TilePicker.vue'
import { comparableTiles, isCompared, toggleCompared } from '../state/compare.ts'
import { SESSION } from '../state/session.ts'
import { viewOf } from '../state/view.ts'

const session = inject(SESSION)!
const { draft } = session
const tiles = computed(() => (['discards', 'choices'].includes(viewOf(draft.value)!) ? comparableTiles(draft.value) : []))
</script>

<template>
  <TilePicker
    v-if="tiles.length > 0"
    class="compare"
    label="Tap discards to compare"
    :tiles
    :is-picked="(tile) => isCompared(draft, tile)"
    @pick="session.look((from) => toggleCompared(from, $event))"
  />
</template>

<style scoped>
.compare {
  margin-bottom: 14px;
}
</style>
