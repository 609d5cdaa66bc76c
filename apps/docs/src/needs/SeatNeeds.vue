<script setup lang="ts">
import type { Wind } from '@tilemark/core'
import { computed, onMounted, ref } from 'vue'
import ChoiceGroup from '../components/ChoiceGroup.vue'
import { RULESET_NAMES } from '../ruleset-names.ts'
import { SEAT_NAMES } from '../seat-names.ts'
import { answersFor, EXAMPLE, faultOf, PLACE_NAMES, placesOf, roundsOf, seatsOf, standingIn, withinRules } from './standing.ts'
import type { Standing } from './standing.ts'

const COUNTERS = [['honba', 'Honba'], ['sticks', 'Riichi sticks']] as const

const standing = ref<Standing>({ ...EXAMPLE })
onMounted(() => (standing.value = standingIn(location.search)))

function set(field: keyof Standing, value: string): void {
  standing.value = withinRules({ ...standing.value, [field]: value })
  history.replaceState(history.state, '', `?${new URLSearchParams({ ...standing.value })}`)
}
const take = (field: keyof Standing, { target }: Event): void => set(field, (target as HTMLInputElement).value)

const seats = computed(() => seatsOf(standing.value))
const places = computed(() => placesOf(standing.value).map((place, index) => [place, PLACE_NAMES[index]!] as const))
const fault = computed(() => faultOf(standing.value))
const answers = computed(() => (fault.value ? undefined : answersFor(standing.value)))
const notice = computed(() => fault.value ?? answers.value?.warning)
</script>

<template>
  <main class="tool needs">
    <header>
      <h1>What each seat needs</h1>
      <p>The cheapest win that takes each player to a place.</p>
    </header>
    <div class="fields scores">
      <div v-for="seat in seats" :key="seat" class="field">
        <label :for="`score-${seat}`">{{ SEAT_NAMES[seat] }}{{ seat === 'E' ? ' (dealer)' : '' }}</label>
        <input :id="`score-${seat}`" type="number" step="100" :value="standing[seat]" @input="take(seat, $event)" />
      </div>
    </div>
    <div class="fields">
      <div class="field">
        <label for="round">Round</label>
        <select id="round" :value="standing.round" @change="take('round', $event)">
          <option v-for="round in roundsOf(standing)" :key="round" :value="round">
            {{ SEAT_NAMES[round[0] as Wind] }} {{ round[1] }}
          </option>
        </select>
      </div>
      <div v-for="[name, label] in COUNTERS" :key="name" class="field">
        <label :for="name">{{ label }}</label>
        <input
          :id="name"
          class="count"
          type="number"
          min="0"
          max="99"
          :value="standing[name]"
          @input="take(name, $event)"
        />
      </div>
      <div class="field">
        <label for="rules">Rules</label>
        <select id="rules" :value="standing.rules" @change="take('rules', $event)">
          <option v-for="(name, preset) in RULESET_NAMES" :key="preset" :value="preset">{{ name }}</option>
        </select>
      </div>
      <ChoiceGroup label="Place to reach" :choices="places" :value="standing.place" @choose="set('place', $event)" />
    </div>
    <div role="status">
      <p v-if="notice" class="banner">{{ notice }}</p>
    </div>
    <div v-if="answers" class="answers">
      <section v-for="{ seat, place, gaps, figure } in answers.seats" :key="seat">
        <h2>{{ SEAT_NAMES[seat] }} is {{ place }}</h2>
        <p class="gaps">{{ gaps }}</p>
        <div v-html="figure" />
      </section>
    </div>
  </main>
</template>

<style scoped>
.needs {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
  max-width: 1040px;
}
.scores input {
  width: 8em;
}
.count {
  width: 5em;
}
.banner {
  margin: 0;
}
.gaps {
  margin-bottom: -8px;
  color: var(--vp-c-text-2);
  font-size: 14px;
}
.answers {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr));
  gap: 4px 24px;
}
h2 {
  font: 620 21px/1.3 var(--font-display);
}
/* The form above says all that a view's header would. */
.answers :deep(.mjt-header) {
  display: none;
}
</style>
