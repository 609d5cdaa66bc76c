<script setup lang="ts">
import { computed, inject } from 'vue'
import ChoiceGroup from '../../components/ChoiceGroup.vue'
import { KAN_FROM, valueOf, withOption, without } from '../state/draft.ts'
import { isFull } from '../state/hand.ts'
import { ask, askKan } from '../state/question.ts'
import { SESSION } from '../state/session.ts'
import { otherSeats } from '../state/situation.ts'
import { viewOf } from '../state/view.ts'
import TileText from '../TileText.vue'

const session = inject(SESSION)!
const { draft, held, answer, questions, winBy } = session
const view = computed(() => viewOf(draft.value) ?? '')
const views = computed(() => questions.value.map((name) => [name, name[0]!.toUpperCase() + name.slice(1)] as const))
const kan = computed(() => valueOf(draft.value, 'kan'))
const sources = computed(() => [['', 'Drawn'] as const, ...otherSeats(draft.value)])
</script>

<template>
  <div v-if="views.some(([offered]) => offered !== view) || answer.kans.length > 0" class="fields">
    <ChoiceGroup
      label="Show"
      :choices="views"
      :value="view"
      @choose="session.look((from) => ask(from, $event, winBy))"
    />
    <fieldset v-if="answer.kans.length > 0" class="field">
      <legend>May I declare a kan?</legend>
      <div class="chips">
        <button
          v-for="{ tile, legal } in answer.kans"
          :key="tile"
          type="button"
          class="action"
          :data-tiles="tile"
          :aria-pressed="tile === kan"
          @click="session.look((from) => (tile === kan ? without(from, ['kan', KAN_FROM]) : askKan(from, tile)))"
        >
          <TileText :text="`${tile} ${legal ? 'Yes' : 'No'}`" />
        </button>
      </div>
    </fieldset>
    <ChoiceGroup
      v-if="kan && held && !isFull(held)"
      label="The fourth tile, drawn or discarded by"
      :choices="sources"
      :value="String(valueOf(draft, KAN_FROM) ?? '')"
      @choose="session.look((from) => withOption(from, KAN_FROM, $event))"
    />
  </div>
</template>

<style scoped>
.fields {
  --mjt-size: 30px;
  gap: 10px 24px;
  margin-bottom: 14px;
}
</style>
