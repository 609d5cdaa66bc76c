<script setup lang="ts">
import { computed, inject, ref } from 'vue'
import { SUITS } from './draft.ts'
import { SESSION } from './session.ts'
import { tap } from './tap.ts'
import TileButton from './TileButton.vue'

const ROW = 10
const TILES = SUITS.flat()
const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -ROW,
  ArrowDown: ROW,
  Home: -Infinity,
  End: Infinity,
}

const session = inject(SESSION)!
const refused = computed(() =>
  TILES.map((tile) => tap(session.draft.value, session.target.value, tile, 'ron').refusal !== undefined),
)

// The pad is one stop for the Tab key, and the arrows move within it.
const current = ref(0)

function move(event: KeyboardEvent): void {
  const step = STEPS[event.key]
  if (step === undefined || event.altKey || event.metaKey) return
  event.preventDefault()
  if (step === -ROW && current.value < ROW) return
  const next = Math.min(Math.max(current.value + step, 0), TILES.length - 1)
  ;(event.currentTarget as HTMLElement).querySelectorAll('button')[next]!.focus()
}
</script>

<template>
  <div class="pad">
    <div class="keys" :class="{ idle: !refused.includes(false) }" role="toolbar" aria-label="Tiles" @keydown="move">
      <TileButton
        v-for="(tile, index) in TILES"
        :key="tile"
        :tiles="tile"
        :tabindex="index === current ? 0 : -1"
        :aria-disabled="refused[index]"
        @focus="current = index"
        @click="session.tap(tile)"
      />
    </div>
    <div class="actions">
      <button type="button" :aria-disabled="session.earlier.value.length === 0" @click="session.undo()">Undo</button>
      <button type="button" :aria-disabled="session.body.value === ''" @click="session.clear()">Clear</button>
    </div>
  </div>
</template>

<style scoped>
.pad {
  --mjt-size: min(13.4cqw, 64px);
  display: grid;
  grid-template-columns: repeat(10, max-content);
  justify-content: center;
  margin-top: 4px;
  gap: min(1.4cqw, 7px) min(0.7cqw, 6px);
}
.keys {
  display: contents;
}
/* Dimming tells tiles apart. With none to add, the hint says why. */
.keys.idle > button.tile {
  opacity: 0.85;
}
.actions button {
  flex: 1;
  border: 1px solid #ffffff38;
  border-radius: 7px;
  color: var(--on-felt);
  font-size: 13px;
  font-weight: 500;
}
.actions button:hover {
  background: #ffffff1a;
}
.actions button[aria-disabled='true'] {
  opacity: 0.45;
}
.actions {
  display: flex;
  grid-column: span 3;
  gap: 4px;
  width: 0;
  min-width: 100%;
}
</style>
