<script setup lang="ts">
import type { GameRecord } from '@tilemark/records'
import { computed, onMounted, reactive, ref, useId, useTemplateRef, watchEffect } from 'vue'
import { FIRST_CHOICE, roundLabel, viewsOf, type Choice } from './choice.ts'
import HandReplay from './HandReplay.vue'
import { keepChoice, keptChoice } from './kept.ts'
import MomentPanel from './MomentPanel.vue'

const { record } = defineProps<{ record: GameRecord }>()
const id = useId()
const choice: Choice = reactive({ ...FIRST_CHOICE, ...keptChoice() })
watchEffect(() => keepChoice({ ...choice }))
const names = ref(false)

const labels = record.rounds.map((round) => roundLabel(round, record.rounds.at(-1)!.game > 1))
const round = computed(() => record.rounds[choice.roundIndex]!)
const hand = computed(() => round.value.replay({ names: names.value }))

const stage = useTemplateRef('stage')
// On a laptop the controls start below the window. Warnings stand above the replay, and are to be read first.
onMounted(() => record.warnings.length === 0 && requestAnimationFrame(() => stage.value?.scrollIntoView({ block: 'nearest' })))

function pickRound(index: number): void {
  const { seat, hides } = choice.place
  choice.roundIndex = index
  // A file may mix games for four and for three.
  choice.place = { step: 0, turn: 1, seat: seat < round.value.seats.length ? seat : 0, hides }
  if (!viewsOf(round.value).some(([view]) => view === choice.show)) choice.show = FIRST_CHOICE.show
}
</script>

<template>
  <div class="replay">
    <div class="hand">
      <div class="fields">
        <div class="field round">
          <label :for="id">Round</label>
          <select
            :id
            :value="choice.roundIndex"
            @change="pickRound(($event.target as HTMLSelectElement).selectedIndex)"
          >
            <option v-for="(label, index) in labels" :key="index" :value="index">{{ label }}</option>
          </select>
        </div>
        <label class="switch"><input v-model="names" type="checkbox" /><span>Players' names</span></label>
      </div>
      <div ref="stage" class="stage">
        <HandReplay :body="hand" :place="choice.place" @step="choice.place = $event" />
      </div>
    </div>
    <MomentPanel :round :hand :choice @show="choice.show = $event" />
  </div>
</template>

<style scoped>
.replay {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 18px 28px;
  margin-top: 12px;
}
.replay :deep(figure) {
  margin: 0 !important;
  box-shadow: var(--shadow);
}
.stage {
  scroll-margin-top: var(--vp-nav-height);
}
.fields {
  flex-wrap: nowrap;
  align-items: end;
  gap: 12px;
  margin-bottom: 10px;
}
.round {
  flex: 1;
  min-width: 0;
}
select {
  width: 100%;
}
@media (min-width: 860px) {
  .replay {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}
</style>
