<script setup lang="ts">
import { computed, inject } from 'vue'
import { SEARCHING } from '../../slow-views.ts'
import { SESSION } from '../state/session.ts'
import TileText from '../TileText.vue'

const { answer, searching } = inject(SESSION)!
const summary = computed(() => (searching.value ? SEARCHING : answer.value.summary()))

// A link would add an entry to the history, and Back would then lead to an older hand.
function showDetails(): void {
  const result = document.getElementById('result')!
  result.scrollIntoView()
  result.focus({ preventScroll: true })
}
</script>

<template>
  <div class="summary">
    <TileText role="status" :text="summary.charAt(0).toUpperCase() + summary.slice(1)" />
    <button v-if="answer.result || answer.problems.length > 0" type="button" @click="showDetails">Details</button>
  </div>
</template>

<style scoped>
/* It starts under the pad and sticks to the top, so it follows the controls and never covers a tile. */
.summary {
  --mjt-size: 26px;
  position: sticky;
  top: 52px;
  z-index: 1;
  display: flex;
  align-items: center;
  min-height: 48px;
  padding-inline: 14px;
  border-radius: 12px;
  background: var(--felt-deep);
  box-shadow: var(--shadow);
  color: var(--on-felt);
  font-size: 15px;
  font-weight: 600;
  line-height: 1.35;
}
[role='status'] {
  display: -webkit-box;
  flex: 1;
  margin-block: 6px;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}
button {
  --focus: var(--on-felt);
  min-height: 44px;
  padding-left: 12px;
  font-size: 14px;
  text-decoration: underline;
}
@media (min-width: 960px) {
  .summary {
    position: absolute;
    clip-path: inset(50%);
  }
  button {
    display: none;
  }
}
</style>
