<script setup lang="ts">
import { computed, inject } from 'vue'
import { heldOf, isShort } from '../state/hand.ts'
import { SESSION } from '../state/session.ts'
import TileButton from '../TileButton.vue'
import { takeOut } from './take-out.ts'

const CAPTIONS = { ron: 'Ron', tsumo: 'Tsumo', draw: 'Draw' }

const session = inject(SESSION)!
const { draft, held, target } = session
const last = computed(() => heldOf(draft.value)?.last)
const aimed = computed(() => target.value === 'last')
const next = computed(() => aimed.value || (target.value === 'hand' && held.value && !isShort(held.value)))
</script>

<template>
  <div class="last">
    <TileButton
      v-if="last"
      :tiles="last.tile"
      :verb="`Remove the ${last.by === 'draw' ? 'drawn' : 'winning'} tile,`"
      @click="takeOut($event, () => session.takeOutLast())"
    />
    <button
      v-else
      type="button"
      class="vacant"
      :class="{ next }"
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
@container (min-width: 481px) {
  .last {
    margin-bottom: -18px;
  }
}
</style>
