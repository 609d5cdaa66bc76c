<script setup lang="ts">
import { renderTags } from '@tilemark/mjt'
import { provide } from 'vue'
import { spriteHtml } from '../draw.ts'
import { useUndoKeys } from '../undo-keys.ts'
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
useUndoKeys(
  () => session.undo(),
  () => session.redo(),
)

const sprite = spriteHtml(renderTags(SUITS.map((suit) => ({ body: suit.join(''), form: 'inline' }))))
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
.table :deep(.vacant) {
  box-sizing: border-box;
  width: calc(var(--mjt-size) * 0.68 - 2px);
  height: var(--mjt-size);
  margin-inline: 1px;
  border-radius: 5px;
  background: #00000030;
  box-shadow: inset 0 1px 3px #0004;
}
/* Where the next tap goes. */
.table :deep(.vacant.next) {
  border: 2px solid var(--amber);
}
.controls {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 18px;
}
.calculator :deep(:is(input, textarea, button, select)) {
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
    grid-template: repeat(4, auto) 1fr / minmax(0, 1.15fr) minmax(0, 1fr);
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
