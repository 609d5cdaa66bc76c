<script setup lang="ts">
import { computed, inject, nextTick, useTemplateRef } from 'vue'
import { tilesOf, type Draft } from './draft.ts'
import { FULL_HAND, removeMeld, removeTile } from './hand.ts'
import { SESSION } from './session.ts'
import { removeFromTray, TRAYS, type Tray } from './tap.ts'
import TileButton from './TileButton.vue'

const session = inject(SESSION)!
const { draft, held } = session
const rack = useTemplateRef('rack')

const vacant = computed(() => Math.max(FULL_HAND - (held.value?.size ?? 0), 0))
const trays = computed(() =>
  (Object.keys(TRAYS) as Tray[])
    .map((tray) => ({ tray, tiles: tilesOf(draft.value, tray) }))
    .filter(({ tiles }) => tiles.length > 0),
)

/** The pressed button may go with its tile, so the focus moves to its neighbour. */
async function remove({ currentTarget }: Event, change: (draft: Draft) => Draft): Promise<void> {
  const buttons = (): HTMLElement[] => [...rack.value!.querySelectorAll<HTMLElement>('.hand button, .tray button')]
  const place = buttons().indexOf(currentTarget as HTMLElement)
  session.edit(change)
  await nextTick()
  ;(buttons()[place] ?? buttons().at(-1) ?? rack.value)?.focus({ preventScroll: true })
}
</script>

<template>
  <div ref="rack" class="rack" tabindex="-1">
    <div class="hand" role="group" aria-label="Your hand">
      <TileButton
        v-for="(tile, index) in held?.concealed"
        :key="index"
        :tiles="tile"
        verb="Remove"
        @click="remove($event, (from) => removeTile(from, index))"
      />
      <span v-for="slot in vacant" :key="`slot${slot}`" class="slot" />
      <TileButton
        v-if="held?.last"
        class="apart"
        :tiles="held.last.tile"
        verb="Remove the last tile,"
        @click="remove($event, (from) => removeTile(from, held!.concealed.length))"
      />
      <span v-else-if="(held?.size ?? 0) <= FULL_HAND" class="slot apart" />
      <TileButton
        v-for="(meld, index) in held?.melds"
        :key="`meld${index}`"
        class="apart"
        :tiles="meld"
        verb="Remove the meld"
        @click="remove($event, (from) => removeMeld(from, index))"
      />
    </div>
    <!-- The pad comes before the trays, so that it stays under the finger when one fills. -->
    <slot />
    <div v-if="trays.length > 0" class="trays">
      <div v-for="{ tray, tiles } in trays" :key="tray" class="tray" role="group" :aria-label="TRAYS[tray]">
        <span>{{ TRAYS[tray] }}</span>
        <TileButton
          v-for="(tile, index) in tiles"
          :key="index"
          :tiles="tile"
          verb="Remove"
          @click="remove($event, (from) => removeFromTray(from, tray, index))"
        />
      </div>
    </div>
  </div>
</template>

<style scoped>
.rack {
  outline: none;
}
.hand {
  --mjt-size: 9.3cqw;
  display: flex;
  flex-wrap: wrap;
  align-items: flex-end;
  justify-content: center;
  row-gap: 6px;
  margin-bottom: 10px;
  padding-bottom: 16px;
  border-bottom: 1px solid #ffffff24;
}
.slot {
  box-sizing: border-box;
  width: calc(var(--mjt-size) * 0.68 - 2px);
  height: var(--mjt-size);
  margin-inline: 1px;
  border-radius: 0.8cqw;
  background: #00000030;
  box-shadow: inset 0 1px 3px #0004;
}
.hand > .apart:not(:first-child) {
  margin-left: 1.4cqw;
}
.trays {
  --mjt-size: 38px;
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 8px 20px;
  margin-top: 14px;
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
