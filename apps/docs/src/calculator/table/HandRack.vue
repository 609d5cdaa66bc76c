<script setup lang="ts">
import { isTile } from '@tilemark/core'
import { computed, inject } from 'vue'
import { FULL_HAND, lacksWinner, rackSize } from '../state/hand.ts'
import { SESSION } from '../state/session.ts'
import { isTray } from '../state/tap.ts'
import TileButton from '../TileButton.vue'
import LastTileSlot from './LastTileSlot.vue'
import { takeOut } from './take-out.ts'

const session = inject(SESSION)!
const { held, target } = session
const vacant = computed(() => FULL_HAND - (held.value ? rackSize(held.value) : 0))
/** While the winning tile is to be chosen, a tap on a tile chooses it. */
const choosing = computed(() => held.value && lacksWinner(held.value))

/** Whether the next tap fills this place, counted from 1. A tile goes after the tiles, and a meld before the melds. */
function isNext(place: number): boolean {
  if (target.value === 'last' || isTray(target.value)) return false
  return target.value === 'hand' ? place === 1 : place > vacant.value - 3
}

async function press(event: Event, index: number): Promise<void> {
  const tile = held.value!.concealed[index]!
  if (choosing.value && isTile(tile)) session.chooseWinner(tile)
  else await takeOut(event, () => session.takeOut('concealed', index))
}
</script>

<template>
  <div class="hand" role="group" aria-label="Your hand">
    <div class="rack" :class="{ choosing }">
      <TileButton
        v-for="(tile, index) in held?.concealed"
        :key="index"
        :tiles="tile"
        :verb="choosing ? 'Win on' : 'Remove'"
        @click="press($event, index)"
      />
      <span
        v-for="place in Math.max(vacant, 0)"
        :key="`place${place}`"
        class="vacant"
        :class="{ next: isNext(place) }"
      />
      <TileButton
        v-for="(meld, index) in held?.melds"
        :key="`meld${index}`"
        class="meld"
        :tiles="meld"
        verb="Remove the meld"
        @click="takeOut($event, () => session.takeOut('melds', index))"
      />
    </div>
    <LastTileSlot v-if="vacant >= 0 || held?.last" />
  </div>
</template>

<style scoped>
.hand {
  /* Tiles stay large enough to hit, so a phone has two rows of them. */
  --mjt-size: max(46px, 8.6cqw);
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
.choosing {
  border-radius: 5px;
  outline: 2px solid var(--amber);
  outline-offset: 3px;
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
    flex: 0 1 calc(var(--mjt-size) * 5.37);
  }
}
</style>
