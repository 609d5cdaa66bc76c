<script setup lang="ts">
import { renderTags } from '@tilemark/mjt'
import { onMounted, onUnmounted, provide } from 'vue'
import { spriteHtml } from '../draw.ts'
import { useAddress } from './address.ts'
import LastTilePicker from './controls/LastTilePicker.vue'
import OtherOptions from './controls/OtherOptions.vue'
import RuleControls from './controls/RuleControls.vue'
import SituationControls from './controls/SituationControls.vue'
import NotationField from './NotationField.vue'
import ResultPanel from './result/ResultPanel.vue'
import SummaryBar from './result/SummaryBar.vue'
import { SUITS } from './state/draft.ts'
import { Session, SESSION } from './state/session.ts'
import HandRack from './table/HandRack.vue'
import TargetPicker from './table/TargetPicker.vue'
import TilePad from './table/TilePad.vue'
import TileTrays from './table/TileTrays.vue'

const session = new Session()
provide(SESSION, session)
useAddress(session)

// Every face, upright and turned, and a back.
const everyFace = [...SUITS.map((suit) => suit.join('')), `0z1'1"z`]
const sprite = spriteHtml(renderTags(everyFace.map((tiles) => ({ body: tiles, form: 'inline' }))))

function undoByKey(event: KeyboardEvent): void {
  const inSearch = (event.target as Element).closest('.VPLocalSearchBox')
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z' || inSearch) return
  event.preventDefault()
  if (event.shiftKey) session.redo()
  else session.undo()
}
onMounted(() => addEventListener('keydown', undoByKey))
onUnmounted(() => removeEventListener('keydown', undoByKey))
</script>

<template>
  <main class="tool calculator">
    <header>
      <h1>Hand calculator</h1>
      <p>The score with its fu, or the waits, discards and kans, as you go.</p>
    </header>
    <section class="felt table" aria-label="Tiles on the table">
      <HandRack />
      <TargetPicker />
      <TilePad />
      <!-- After the pad, so that it stays under the finger when a tray fills. -->
      <TileTrays />
    </section>
    <SummaryBar />
    <NotationField class="notation" />
    <div class="controls">
      <LastTilePicker />
      <SituationControls />
      <OtherOptions />
    </div>
    <ResultPanel />
    <div class="controls rules">
      <RuleControls />
    </div>
    <div class="sprite" v-html="sprite" />
  </main>
</template>

<style scoped>
.calculator {
  display: flex;
  flex-direction: column;
  gap: 18px;
}
.table {
  container-type: inline-size;
  margin: 0 -12px -12px;
  padding: 10px 4px;
}
.controls {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 18px;
}
.calculator :deep(:is(input, button, select)) {
  scroll-margin-top: 120px;
}
.sprite {
  position: absolute;
}
@media (max-width: 639px) {
  .calculator {
    padding-top: 8px;
  }
  .calculator > header {
    margin-bottom: -12px;
  }
  .calculator > header h1 {
    font-size: 22px;
  }
  header p {
    display: none;
  }
}
@media (min-width: 640px) {
  .table {
    margin-inline: 0;
    padding: 22px 16px 20px;
  }
}
@media (min-width: 960px) {
  .calculator {
    display: grid;
    grid-template: auto 70px auto auto 1fr / minmax(0, 1.15fr) minmax(0, 1fr);
    align-items: start;
    gap: 20px 32px;
  }
  header {
    grid-column: span 2;
  }
  .table {
    grid-row: span 2;
    margin: 0;
  }
  .notation {
    margin-top: -6px;
  }
  .controls {
    grid-area: 4 / 1;
  }
  .rules {
    grid-area: 5 / 1;
  }
  .result {
    position: sticky;
    top: 84px;
    grid-area: 3 / 2 / span 3;
    /* A long list of discards scrolls, as its end would otherwise stay out of reach. */
    max-height: calc(100vh - 96px);
    margin: -4px -12px;
    padding: 4px 12px;
    overflow-y: auto;
  }
}
</style>
