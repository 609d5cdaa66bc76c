<script setup lang="ts">
import { computed, inject } from 'vue'
import { withoutMeld, withoutTile } from '../state/edit-tiles.ts'
import { FULL_HAND, rackSize, type Held } from '../state/hand.ts'
import { SESSION } from '../state/session.ts'
import TileButton from '../TileButton.vue'
import LastTileSlot from './LastTileSlot.vue'
import { takeOut } from './take-out.ts'

const session = inject(SESSION)!
const { held } = session
const vacant = computed(() => FULL_HAND - (held.value ? rackSize(held.value) : 0))
const remove = (event: Event, change: (held: Held) => Held) => takeOut(session, event, () => session.editTiles(change))
</script>

<template>
  <div class="hand" role="group" aria-label="Your hand">
    <div class="rack">
      <TileButton
        v-for="(tile, index) in held?.concealed"
        :key="index"
        :tiles="tile"
        verb="Remove"
        @click="remove($event, (from) => withoutTile(from, index))"
      />
      <span v-for="slot in Math.max(vacant, 0)" :key="`slot${slot}`" class="vacant" />
      <TileButton
        v-for="(meld, index) in held?.melds"
        :key="`meld${index}`"
        class="meld"
        :tiles="meld"
        verb="Remove the meld"
        @click="remove($event, (from) => withoutMeld(from, index))"
      />
    </div>
    <LastTileSlot v-if="vacant >= 0 || held?.last" />
  </div>
</template>

<style scoped>
.hand {
  /* Tiles stay large enough to hit, so a phone has two rows of them. */
  --mjt-size: max(46px, 8.6cqw);
  --tile-width: calc(var(--mjt-size) * 0.68);
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 10px;
  padding-bottom: 22px;
  border-bottom: 1px solid #ffffff24;
}
.rack {
  display: flex;
  flex-wrap: wrap;
  align-items: flex-end;
  row-gap: 4px;
}
.hand :deep(.vacant) {
  box-sizing: border-box;
  width: calc(var(--tile-width) - 2px);
  height: var(--mjt-size);
  margin-inline: 1px;
  border-radius: 5px;
  background: #00000030;
  box-shadow: inset 0 1px 3px #0004;
}
.meld:not(:first-child) {
  margin-left: 6px;
}
@container (max-width: 480px) {
  .hand {
    --mjt-size: clamp(46px, 14.5cqw, 56px);
    padding-bottom: 8px;
  }
  .rack {
    flex: 0 1 calc(var(--tile-width) * 7.9);
  }
}
</style>
