<script setup lang="ts">
import { withBase } from 'vitepress'
import { ref, useTemplateRef } from 'vue'
import example from './example.txt?raw'

/** `label` names the record that is open. */
defineProps<{ label?: string }>()
const emit = defineEmits<{ take: [source: File | string] }>()
const picker = useTemplateRef('picker')
const link = ref('')

function takeFile(): void {
  const file = picker.value!.files?.[0]
  if (file) emit('take', file)
  // So that the same file can be chosen again, once it is mended.
  picker.value!.value = ''
}

function takeExample(): void {
  emit('take', new File([example], 'An example game, played by a program'))
}

/** A field of one line would lose the line breaks of an mjai log. */
function takePasted({ clipboardData }: ClipboardEvent): void {
  link.value = ''
  emit('take', clipboardData?.files[0] ?? clipboardData?.getData('text/plain') ?? '')
}
</script>

<template>
  <section class="source" :class="{ empty: !label }" aria-label="Record">
    <p class="label">{{ label ?? 'Drop a game record here' }}</p>
    <form class="chips" @submit.prevent="link && emit('take', link)">
      <input ref="picker" type="file" hidden @change="takeFile" />
      <button type="button" class="action" @click="picker!.click()">Choose a file</button>
      <input
        v-model="link"
        type="text"
        aria-label="Link or record"
        placeholder="or paste a link"
        autocomplete="off"
        spellcheck="false"
        @paste.prevent="takePasted"
      />
      <button v-if="link" class="action">Open</button>
    </form>
    <template v-if="!label">
      <p class="formats">
        Tenhou's mjlog, tenhou.net/6 JSON, Mahjong Soul's JSON, Mortal's report, mjai or Majiang's paipu, for four
        players or three.
        <a :href="withBase('/manual/records')">More about records</a>
      </p>
      <button type="button" class="action" @click="takeExample">Try an example game</button>
    </template>
  </section>
</template>

<style scoped>
.source {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 8px 16px;
  margin-top: 14px;
  padding: 8px 14px;
  border: 1.5px dashed var(--vp-c-border);
  border-radius: 14px;
}
.label {
  min-width: 0;
  color: var(--vp-c-text-2);
  font-size: 14px;
  overflow-wrap: anywhere;
}
.empty {
  flex-direction: column;
  gap: 18px;
  padding: clamp(24px, 8vw, 96px) 16px;
  text-align: center;
}
.empty .label {
  color: var(--vp-c-text-1);
  font: 500 22px var(--font-display);
}
form {
  flex-wrap: nowrap;
  width: min(100%, 420px);
}
form .action {
  white-space: nowrap;
}
input {
  flex: 1;
  min-width: 0;
  padding: 0 10px;
  border: 1px solid var(--vp-c-border);
  border-radius: 8px;
  background: var(--card);
  font: 16px var(--vp-font-family-base);
  text-overflow: ellipsis;
}
.formats {
  max-width: 420px;
  color: var(--vp-c-text-2);
  font-size: 14px;
}
a {
  color: var(--vp-c-brand-1);
  text-decoration: underline;
}
</style>
