<script setup lang="ts">
import { computed, inject } from 'vue'
import ChoiceGroup from '../../components/ChoiceGroup.vue'
import { isFull, isShort, lacksWinner } from '../state/hand.ts'
import { SESSION } from '../state/session.ts'
import { HAND_IS_FULL, WHICH_WON, type Target } from '../state/tap.ts'
import TileText from '../TileText.vue'
import { MODES } from './modes.ts'

const session = inject(SESSION)!
const { target, notice, held, timeline } = session
const choices = MODES.map(({ targets, label }) => [Object.keys(targets)[0]!, label] as const)
const mode = computed(() => MODES.find(({ targets }) => target.value in targets) ?? MODES[0]!)
const targets = computed(() => Object.keys(mode.value.targets))
const asking = computed(() => target.value === 'hand' && held.value && lacksWinner(held.value))
const hint = computed(() => {
  if (target.value === 'last') return 'Tap the tile that you win on.'
  if (target.value !== 'hand' || !held.value || isShort(held.value)) return mode.value.hint
  if (asking.value) return WHICH_WON
  return isFull(held.value) ? HAND_IS_FULL : 'Tap the winning tile, or a draw.'
})
</script>

<template>
  <div class="picker">
    <ChoiceGroup label="Add to" :choices :value="targets[0]!" @choose="session.aim($event as Target)" />
    <div class="hint">
      <TileText role="status" :class="{ notice: notice || asking }" :text="notice || hint" />
      <select
        v-if="targets.length > 1"
        :aria-label="`Kind of ${mode.label}`"
        :value="target"
        @change="session.aim(($event.target as HTMLSelectElement).value as Target)"
      >
        <option v-for="(text, value) in mode.targets" :key="value" :value>{{ text }}</option>
      </select>
      <button v-if="timeline.undone.length > 0" type="button" class="felt-button" @click="session.redo()">Redo</button>
    </div>
  </div>
</template>

<style scoped>
.picker {
  --switch-text: var(--on-felt);
  --switch-on: var(--amber);
  --switch-on-text: var(--on-amber);
  margin-top: 6px;
}
.picker :deep(legend) {
  position: absolute;
  clip-path: inset(50%);
}
.picker :deep(.segments) {
  display: flex;
  flex-wrap: nowrap;
  justify-content: center;
  padding: 0;
  background: none;
}
.picker :deep(.switch span) {
  padding-inline: min(1.9cqw, 14px);
  font-size: clamp(13px, 4.1cqw, 14px);
}
/* One height whatever it says, so that the pad stays under the finger. */
.hint {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 10px;
  min-height: calc(var(--target) + 8px);
  color: var(--on-felt-muted);
  font-size: 13px;
  line-height: 1.3;
  text-align: center;
  --mjt-size: 24px;
}
.notice {
  color: #ffd88f;
}
select {
  border-color: #ffffff38;
  background: var(--felt-deep);
  color: var(--on-felt);
}
button {
  flex: 0 0 56px;
}
</style>
