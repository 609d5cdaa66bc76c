<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { copy, save, type Shareable } from './share.ts'

const { items } = defineProps<{ items: readonly Shareable[] }>()
const rows = computed(() => [
  { verb: 'Copy', act: copy, items },
  { verb: 'Save', act: save, items: items.filter(({ extension }) => extension === 'svg' || extension === 'png') },
])

const outcome = ref('')
watch(rows, () => (outcome.value = ''))

async function share(act: typeof copy, item: Shareable): Promise<void> {
  outcome.value = await act(item).catch((error: Error) => `The ${item.name} could not be made. ${error.message}`)
}
</script>

<template>
  <div class="share">
    <div class="fields">
      <fieldset v-for="row in rows.filter(({ items }) => items.length > 0)" :key="row.verb" class="field">
        <legend>{{ row.verb }}</legend>
        <div class="chips">
          <button
            v-for="item in row.items"
            :key="item.name"
            type="button"
            class="action"
            :aria-label="`${row.verb} ${item.name}`"
            @click="share(row.act, item)"
          >
            {{ item.name.charAt(0).toUpperCase() + item.name.slice(1) }}
          </button>
        </div>
      </fieldset>
    </div>
    <p role="status">{{ outcome }}</p>
  </div>
</template>

<style scoped>
.fields {
  gap: 8px 20px;
}
p {
  margin: 6px 0 0;
  color: var(--vp-c-brand-1);
  font-size: 14px;
}
</style>
