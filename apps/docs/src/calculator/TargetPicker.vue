<script setup lang="ts">
import { computed, inject } from 'vue'
import ChoiceGroup from '../components/ChoiceGroup.vue'
import { FULL_HAND } from './hand.ts'
import { SESSION } from './session.ts'
import { HAND_IS_FULL, type Target } from './tap.ts'

interface Mode {
  readonly target: Target
  readonly label: string
  readonly hint: string
  /** A second target, behind a tick box. */
  readonly variant?: readonly [Target, string]
}

// prettier-ignore
const MODES: readonly Mode[] = [
  { target: 'hand', label: 'Hand', hint: 'Tap a tile to add it. The 14th is the one you win on.' },
  { target: 'chi', label: 'Chi', hint: 'Tap the lowest tile of the run.', variant: ['red-chi', 'With a red five'] },
  { target: 'pon', label: 'Pon', hint: 'Tap the tile of the called triplet.' },
  { target: 'open-kan', label: 'Open kan', hint: 'Tap the tile of the kan called from a discard.' },
  { target: 'added-kan', label: 'Added kan', hint: 'Tap the tile of the pon that became a kan.' },
  { target: 'closed-kan', label: 'Closed kan', hint: 'Tap the tile of the kan that you drew yourself.' },
  { target: 'dora-indicator', label: 'Dora', hint: 'Tap each indicator.', variant: ['dora', 'The dora itself'] },
  { target: 'ura-indicator', label: 'Ura', hint: 'Tap each ura indicator.', variant: ['ura', 'The ura dora itself'] },
  { target: 'discards', label: 'Discards', hint: 'Tap your discards, for furiten.', variant: ['passed', 'Tiles passed'] },
]
const choices = MODES.map(({ target, label }) => [target, label] as const)

const { target, refusal, held } = inject(SESSION)!
const mode = computed(() => MODES.find((one) => [one.target, one.variant?.[0]].includes(target.value))!)
const varied = computed(() => target.value !== mode.value.target)
const hint = computed(() => {
  if (target.value === 'hand' && (held.value?.size ?? 0) > FULL_HAND) return HAND_IS_FULL
  return varied.value && target.value !== 'red-chi' ? 'Tap each tile.' : mode.value.hint
})

function choose(chosen: string): void {
  target.value = chosen as Target
  refusal.value = ''
}
</script>

<template>
  <div class="picker">
    <ChoiceGroup label="Add to" :choices :value="mode.target" @choose="choose" />
    <p class="hint">
      <span role="status" :class="{ refusal }">{{ refusal || hint }}</span>
      <label v-if="mode.variant">
        <input type="checkbox" :checked="varied" @change="choose(varied ? mode.target : mode.variant[0])" />
        {{ mode.variant[1] }}
      </label>
    </p>
  </div>
</template>

<style scoped>
.picker {
  --switch-text: var(--on-felt);
  --switch-on: var(--amber);
  --switch-on-text: var(--on-amber);
}
.picker :deep(legend) {
  position: absolute;
  clip-path: inset(50%);
}
.picker :deep(.segments) {
  display: flex;
  justify-content: center;
  background: none;
}
.picker :deep(.switch span) {
  padding-inline: 9px;
}
.hint {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0 14px;
  min-height: 34px;
  color: var(--on-felt-muted);
  font-size: 13px;
  line-height: 1.3;
  text-align: center;
}
.refusal {
  color: #ffd88f;
}
label {
  display: flex;
  align-items: center;
  gap: 4px;
  min-height: 26px;
  color: var(--on-felt);
  accent-color: var(--amber);
  cursor: pointer;
}
</style>
