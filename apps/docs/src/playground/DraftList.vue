<script setup lang="ts">
import { computed } from 'vue'
import { download, fileName } from '../share/files.ts'
import { titleOf, type Draft } from './shelf.ts'

const { drafts } = defineProps<{ drafts: readonly Draft[]; openId: string; unsaved: readonly Draft[] }>()
defineEmits<{ open: [draft: Draft]; delete: [draft: Draft]; sample: [] }>()
const groups = computed(() => ({
  'Your drafts': drafts.filter(({ shared }) => !shared),
  'Shared with you': drafts.filter(({ shared }) => shared),
}))
const dateOf = ({ changed }: Draft): string =>
  new Date(changed).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })

function save(draft: Draft): void {
  download(new Blob([draft.text], { type: 'text/markdown' }), `${fileName(titleOf(draft), draft.text)}.md`)
}
</script>

<template>
  <div class="drafts">
    <section v-for="(group, heading) in groups" :key="heading" :aria-label="heading">
      <h2>{{ heading }}</h2>
      <p v-if="group.length === 0">None yet.</p>
      <ul>
        <li v-for="draft in group" :key="draft.id">
          <button type="button" class="title" :aria-current="draft.id === openId" @click="$emit('open', draft)">
            <b>{{ titleOf(draft) }}</b>
            <small>{{ unsaved.includes(draft) ? 'Not saved' : dateOf(draft) }}</small>
          </button>
          <button type="button" class="action" :aria-label="`Download ${titleOf(draft)}`" @click="save(draft)">
            Download
          </button>
          <button type="button" class="action" :aria-label="`Delete ${titleOf(draft)}`" @click="$emit('delete', draft)">
            Delete
          </button>
        </li>
      </ul>
    </section>
    <p>This browser keeps them until you delete them.</p>
    <button type="button" class="action" @click="$emit('sample')">Open the sample</button>
  </div>
</template>

<style scoped>
.drafts {
  flex: 1;
  padding: 0 12px 16px 16px;
  overflow-y: auto;
}
h2 {
  margin-top: 14px;
  font: 600 16px/28px var(--font-display);
}
p,
small {
  color: var(--vp-c-text-2);
  font-size: 13px;
}
.drafts > p {
  margin: 14px 0 8px;
}
li {
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 4px 0;
  border-top: 1px solid var(--vp-c-divider);
}
li > .action {
  padding-inline: 8px;
}
.title {
  flex: 1;
  min-width: 0;
  min-height: var(--target);
  font-size: 14px;
  line-height: 20px;
  text-align: left;
}
.title > * {
  display: block;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.title:hover b,
[aria-current='true'] b {
  color: var(--vp-c-brand-1);
}
</style>
