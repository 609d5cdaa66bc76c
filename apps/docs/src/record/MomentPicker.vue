<script setup lang="ts">
import type { Wind } from '@tilemark/core'
import type { GameRecord } from '@tilemark/records'
import { computed, ref, useId } from 'vue'
import ChoiceGroup from '../components/ChoiceGroup.vue'
import { SEAT_NAMES } from '../seat-names.ts'
import { roundLabel, type Replay } from './replay.ts'

const { record, replay } = defineProps<{ record: GameRecord; replay: Replay }>()
defineEmits<{ change: [choice: Partial<Pick<Replay, 'show' | 'allHands'>>] }>()
const id = useId()
const showsNames = ref(false)

const labels = computed(() => record.rounds.map((round) => roundLabel(round, record.rounds.at(-1)!.game > 1)))
const seats = computed(() => replay.round.seats.map(({ seat }) => [seat, SEAT_NAMES[seat]] as const))
const views = computed(() => [
  ['table', 'Table'] as const,
  ['problem', 'Problem'] as const,
  ...replay.round.wins.map(({ seat }) => [seat, `${SEAT_NAMES[seat]}'s win`] as const),
])
</script>

<template>
  <div class="fields">
    <div class="field round">
      <label :for="id">Round</label>
      <select
        :id
        :value="replay.roundIndex"
        @change="replay.pickRound(($event.target as HTMLSelectElement).selectedIndex)"
      >
        <option v-for="(label, index) in labels" :key="index" :value="index">{{ label }}</option>
      </select>
    </div>
    <ChoiceGroup label="Seat" :choices="seats" :value="replay.seat" @choose="replay.pickSeat($event as Wind)" />
    <ChoiceGroup label="Show" :choices="views" :value="replay.show" @choose="$emit('change', { show: $event })" />
    <div class="chips">
      <label class="switch">
        <input type="checkbox" :checked="replay.allHands" @change="$emit('change', { allHands: !replay.allHands })" />
        <span>All hands</span>
      </label>
      <label class="switch"><input v-model="showsNames" type="checkbox" /><span>Players' names</span></label>
    </div>
    <ul v-if="showsNames" aria-label="Players">
      <li v-for="{ seat, name } in replay.round.seats" :key="seat">
        {{ SEAT_NAMES[seat] }}: <bdi>{{ name || 'no name' }}</bdi>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.fields {
  align-items: end;
  gap: 12px 20px;
}
.round,
select,
ul {
  width: 100%;
}
ul {
  color: var(--vp-c-text-2);
  font-size: 14px;
  overflow-wrap: anywhere;
}
</style>
