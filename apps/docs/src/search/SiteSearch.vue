<!-- Stands in for the default theme's search, which can neither report a failure nor try again. -->
<script setup lang="ts">
import { useRouter, withBase } from 'vitepress'
import { computed, nextTick, onMounted, onUnmounted, ref, useTemplateRef, watch } from 'vue'
import { useSearch } from './use-search.ts'

const STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 }

const router = useRouter()
const dialog = useTemplateRef('dialog')
const input = useTemplateRef('input')
const { answer, failed, ask } = useSearch()
const query = ref('')
const chosen = ref(0)
const found = computed(() => answer.value?.found ?? [])
watch(query, (text) => ask(text))
watch(found, () => (chosen.value = 0))

const status = computed(() => {
  if (failed.value) return 'The search could not be loaded. Check your connection.'
  if (!answer.value) return 'Loading the search…'
  if (!answer.value.query.trim()) return 'Ask a question, or type a word or some tiles.'
  const { length } = found.value
  return length === 0 ? `Nothing was found for “${answer.value.query}”.` : `${length} ${length > 1 ? 'results' : 'result'}`
})

function open(): void {
  dialog.value!.showModal()
  input.value!.select()
  ask(query.value)
}

function onShortcut(event: KeyboardEvent): void {
  const isTyping = (event.target as Element).closest('input, select, textarea, [contenteditable]')
  const isShortcut = event.ctrlKey || event.metaKey ? event.key === 'k' : event.key === '/' && !isTyping
  if (!isShortcut || event.defaultPrevented) return
  event.preventDefault()
  open()
}
onMounted(() => addEventListener('keydown', onShortcut))
onUnmounted(() => removeEventListener('keydown', onShortcut))

async function onKey(event: KeyboardEvent): Promise<void> {
  const [step, section] = [STEPS[event.key], found.value[chosen.value]]
  // An input method for Japanese has its own use for these keys.
  if (event.isComposing || !section || (!step && event.key !== 'Enter')) return
  event.preventDefault()
  if (step) {
    chosen.value = (chosen.value + step + found.value.length) % found.value.length
    await nextTick()
    dialog.value!.querySelector('[aria-selected=true]')!.scrollIntoView({ block: 'nearest' })
  } else if (answer.value!.query === query.value) {
    dialog.value!.close()
    await router.go(withBase(`/${section.link}`))
  }
}
</script>

<template>
  <div class="search">
    <button type="button" class="opener" aria-label="Search" @click="open">
      <span class="vpi-search" /><span class="word">Search</span>
    </button>
    <!-- Keys stop here, since the tools' pages have shortcuts of their own. -->
    <dialog ref="dialog" aria-label="Search" @click.self="dialog!.close()" @keydown.stop>
      <div class="bar">
        <input
          ref="input"
          v-model="query"
          role="combobox"
          aria-label="Question"
          aria-controls="search-results"
          :aria-expanded="found.length > 0"
          :aria-activedescendant="found.length > 0 ? `search-result-${chosen}` : undefined"
          autocapitalize="off"
          autocomplete="off"
          enterkeyhint="go"
          maxlength="200"
          spellcheck="false"
          @keydown="onKey"
        />
        <button type="button" class="action" @click="dialog!.close()">Close</button>
      </div>
      <div class="bar">
        <p role="status" :class="{ failed }">{{ status }}</p>
        <button v-if="failed" type="button" class="action" @click="open">Try again</button>
      </div>
      <div v-show="found.length > 0" id="search-results" role="listbox" aria-label="Pages">
        <a
          v-for="({ link, headings }, index) in found"
          :id="`search-result-${index}`"
          :key="link"
          role="option"
          :aria-selected="index === chosen"
          :href="withBase(`/${link}`)"
          @click="dialog!.close()"
        >
          {{ headings.at(-1) }}
          <small>{{ [...(link.match(/^\w+(?=\/)/) ?? []), ...headings.slice(0, -1)].join(' › ') }}</small>
        </a>
      </div>
    </dialog>
  </div>
</template>

<style scoped>
.opener {
  display: flex;
  align-items: center;
  gap: 8px;
  height: 44px;
  padding: 0 14px;
  border-radius: 8px;
  color: var(--vp-c-text-2);
  font-size: 13px;
  font-weight: 500;
}
.vpi-search {
  font-size: 16px;
}
.word {
  display: none;
}
@media (min-width: 768px) {
  .search {
    flex-grow: 1;
    padding-left: 24px;
  }
  .opener {
    height: 40px;
    background: var(--vp-c-bg-alt);
  }
  .word {
    display: inline;
  }
}
/* Any narrower, and the links beside it would not fit. */
@media (min-width: 1100px) {
  .opener {
    min-width: 180px;
  }
}
dialog {
  width: min(100vw - 16px, 680px);
  max-width: none;
  max-height: 86dvh;
  margin: min(6vw, 64px) auto auto;
  padding: 0;
  border: 1px solid var(--vp-c-divider);
  border-radius: 14px;
  background: var(--vp-c-bg-elv);
  color: var(--vp-c-text-1);
  white-space: normal;
  overflow-wrap: anywhere;
  overscroll-behavior: contain;
}
dialog::backdrop {
  background: #0009;
}
.bar {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 8px;
  padding: 12px;
}
.bar + .bar {
  padding-top: 0;
}
.action {
  flex: none;
}
input {
  flex: 1;
  min-width: 0;
  height: 44px;
  padding: 0 12px;
  border: 1px solid var(--vp-c-border);
  border-radius: 8px;
  font-size: 17px;
}
p,
small {
  color: var(--vp-c-text-2);
  font-size: 13px;
  line-height: 1.4;
}
p.failed {
  color: var(--vp-c-danger-1);
}
[role='listbox'] {
  padding: 0 12px 12px;
}
a {
  display: block;
  padding: 8px 12px;
  border-radius: 8px;
  font-weight: 550;
  line-height: 1.4;
}
small {
  display: block;
  font-weight: 400;
}
small::first-letter {
  text-transform: uppercase;
}
a:hover,
a[aria-selected='true'] {
  background: var(--vp-c-brand-soft);
}
a[aria-selected='true'] {
  outline: 1px solid var(--vp-c-brand-1);
}
</style>
