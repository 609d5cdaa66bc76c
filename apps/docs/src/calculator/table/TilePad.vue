<script setup lang="ts">
import { computed, inject, ref } from 'vue'
import { SUITS } from '../state/draft.ts'
import { SESSION } from '../state/session.ts'
import { tap } from '../state/tap.ts'
import TileButton from '../TileButton.vue'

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
const { form, now, timeline } = session
const refused = computed(() =>
  TILES.map((tile) => tap(form.value, tile, now.value).refusal !== undefined),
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
      <button type="button" class="felt-button" :aria-disabled="timeline.earlier.length === 0" @click="session.undo()">
        Undo
      </button>
      <button type="button" class="felt-button" :aria-disabled="timeline.now.body === ''" @click="session.clear()">
        Clear
      </button>
    </div>
  </div>
</template>

<style scoped>
.pad {
  --mjt-size: min(13.4cqw, 64px);
  display: grid;
  grid-template-columns: repeat(10, max-content);
  justify-content: center;
  gap: clamp(2px, 2cqw - 4px, 7px) min(0.7cqw, 6px);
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
}
.actions {
  display: flex;
  grid-column: span 3;
  gap: 4px;
  width: 0;
  min-width: 100%;
}
</style>
