<script setup lang="ts">
import { computed, inject } from 'vue'
import { withoutLast } from '../state/edit-tiles.ts'
import { SESSION } from '../state/session.ts'
import TileButton from '../TileButton.vue'
import { takeOut } from './take-out.ts'

const CAPTIONS = { ron: 'Ron', tsumo: 'Tsumo', draw: 'Draw' }

const session = inject(SESSION)!
const last = computed(() => session.held.value?.last)
const aimed = computed(() => session.target.value === 'last')
</script>

<template>
  <div class="last">
    <TileButton
      v-if="last"
      :tiles="last.tile"
      :verb="`Remove the ${last.by === 'draw' ? 'drawn' : 'winning'} tile,`"
      @click="takeOut(session, $event, () => session.editTiles(withoutLast))"
    />
    <button
      v-else
      type="button"
      class="vacant"
      aria-label="Add the winning tile"
      :aria-pressed="aimed"
      @click="session.aim(aimed ? 'hand' : 'last')"
    />
    <span aria-hidden="true">{{ last ? CAPTIONS[last.by] : 'Win' }}</span>
  </div>
</template>

<style scoped>
.last {
  display: grid;
  flex: 0 0 40px;
  place-items: center;
  color: var(--on-felt-muted);
  font-size: 12px;
  line-height: 18px;
}
.vacant {
  border: 1.5px dashed #ffffff60;
}
.vacant[aria-pressed='true'] {
  border: 2px solid var(--amber);
}
@container (min-width: 481px) {
  .last {
    margin-bottom: -18px;
  }
}
</style>
