<script setup lang="ts">
import { withBase } from 'vitepress'
import { computed, inject } from 'vue'
import OptionNotes from './OptionNotes.vue'
import { SESSION } from './state/session.ts'

const session = inject(SESSION)!
const { notation, answer } = session
const invalid = computed(() => answer.value.problems.some(({ severity }) => severity === 'error'))
</script>

<template>
  <div class="field">
    <div class="heading">
      <label for="notation">Notation</label>
      <a :href="withBase('/manual/notation')">How to write tiles</a>
    </div>
    <!-- An input would drop the line ends of a pasted fence. -->
    <textarea
      id="notation"
      :value="notation"
      rows="2"
      :aria-invalid="invalid"
      aria-describedby="problems"
      placeholder="234m567p3455s 7'77z | ron=2s"
      autocapitalize="off"
      autocomplete="off"
      autocorrect="off"
      spellcheck="false"
      @input="session.type(($event.target as HTMLTextAreaElement).value)"
      @keydown.enter="$event.isComposing || $event.preventDefault()"
      @blur="session.stopTyping()"
    />
    <OptionNotes />
  </div>
</template>

<style scoped>
.heading {
  display: flex;
  justify-content: space-between;
}
a {
  color: var(--vp-c-brand-1);
  font-size: 13px;
  text-decoration: underline;
  text-underline-offset: 2px;
}
textarea {
  display: block;
  field-sizing: content;
  resize: none;
  width: 100%;
  min-height: 44px;
  padding: 10px 12px;
  border: 1px solid var(--vp-c-border);
  border-radius: 9px;
  background: var(--card);
  /* A phone zooms in on anything smaller. */
  font: 16px/22px var(--vp-font-family-mono);
}
textarea[aria-invalid='true'] {
  border-color: var(--vp-c-danger-1);
}
</style>
