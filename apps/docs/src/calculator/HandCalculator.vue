<script setup lang="ts">
import { renderTags } from '@tilemark/mjt'
import { useRouter } from 'vitepress'
import { onMounted, onUnmounted, provide, watch } from 'vue'
import { spriteHtml } from '../draw.ts'
import { SUITS } from './draft.ts'
import HandRack from './HandRack.vue'
import LastTilePicker from './LastTilePicker.vue'
import { bodyOf, queryOf } from './link.ts'
import NotationField from './NotationField.vue'
import ResultPanel from './ResultPanel.vue'
import RuleControls from './RuleControls.vue'
import { Session, SESSION } from './session.ts'
import SituationControls from './SituationControls.vue'
import TargetPicker from './TargetPicker.vue'
import TilePad from './TilePad.vue'

const session = new Session()
provide(SESSION, session)
const { body, answer } = session

// Every face, upright and turned, and a back.
const everyFace = [...SUITS.map((suit) => suit.join('')), `0z1'1"z`]
const sprite = spriteHtml(renderTags(everyFace.map((tiles) => ({ body: tiles, form: 'inline' }))))

const router = useRouter()
onMounted(() => {
  const { pathname } = location
  const openLink = (): void => {
    if (location.pathname === pathname && bodyOf(location.search) !== body.value) session.open(bodyOf(location.search))
  }
  openLink()
  // A link from the calculator to itself keeps this component.
  router.onAfterRouteChange = openLink
  watch(body, () => history.replaceState(history.state, '', pathname + queryOf(body.value)))
})
onUnmounted(() => (router.onAfterRouteChange = undefined))
</script>

<template>
  <main class="tool calculator">
    <header>
      <h1>Hand calculator</h1>
      <p>The score with its fu, or the waits, discards and kans, as you go.</p>
    </header>
    <section class="felt table" aria-label="Tiles on the table">
      <HandRack>
        <TargetPicker />
        <TilePad />
      </HandRack>
    </section>
    <NotationField class="notation" />
    <div class="controls">
      <LastTilePicker />
      <SituationControls />
      <RuleControls />
    </div>
    <ResultPanel />
    <p class="summary" role="status">
      {{ answer.summary }} <a v-if="answer.views.length > 0" href="#result">Details</a>
    </p>
    <div class="sprite" v-html="sprite" />
  </main>
</template>

<style scoped>
.calculator {
  display: flex;
  flex-direction: column;
  gap: 20px;
}
.table {
  container-type: inline-size;
  margin-inline: -8px;
  padding: 18px 8px 14px;
}
.controls {
  display: grid;
  gap: 18px;
  min-width: 0;
}
/* On a phone the result is below the controls, so its gist stays in sight. */
.summary {
  position: sticky;
  bottom: 8px;
  padding: 10px 14px;
  border-radius: 12px;
  background: var(--vp-c-text-1);
  color: var(--vp-c-bg);
  font-size: 15px;
  font-weight: 600;
  line-height: 1.35;
  text-align: center;
  overflow-wrap: anywhere;
}
.summary a {
  margin-left: 6px;
  font-weight: 400;
  text-decoration: underline;
}
.sprite {
  position: absolute;
}
.summary::first-letter {
  text-transform: uppercase;
}
.controls :deep(:is(input, button, select)) {
  scroll-margin-bottom: 80px;
}
@media (min-width: 640px) {
  .table {
    margin-inline: 0;
    padding: 24px 20px 20px;
  }
}
@media (min-width: 1000px) {
  .calculator {
    display: grid;
    grid-template: auto 68px auto 1fr / minmax(0, 1.15fr) minmax(0, 1fr);
    align-items: start;
    gap: 20px 32px;
  }
  header {
    grid-column: span 2;
  }
  .table {
    grid-row: span 2;
  }
  .notation {
    margin-top: -6px;
  }
  .controls {
    grid-area: 4 / 1;
  }
  .result {
    position: sticky;
    top: 84px;
    grid-area: 3 / 2 / span 2;
    /* A long list of discards scrolls, as its end would otherwise stay out of reach. */
    max-height: calc(100vh - 96px);
    margin: -4px -12px;
    padding: 4px 12px;
    overflow-y: auto;
  }
  .summary {
    position: absolute;
    clip-path: inset(50%);
  }
  .summary a {
    display: none;
  }
}
</style>
