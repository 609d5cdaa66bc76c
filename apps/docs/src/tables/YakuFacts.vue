<script setup lang="ts">
import { computed } from 'vue'
import { data } from './tables.data.ts'

const { id } = defineProps<{ id: string }>()
const yaku = computed(() => data.yaku.find((row) => row.id === id)!)
</script>

<template>
  <dl class="yaku-facts">
    <div>
      <dt>Japanese</dt>
      <dd lang="ja">{{ yaku.japanese }}</dd>
    </div>
    <div>
      <dt>English</dt>
      <dd>{{ yaku.english }}</dd>
    </div>
    <div>
      <dt>Closed</dt>
      <dd>{{ yaku.closed }}</dd>
    </div>
    <div>
      <dt>Open</dt>
      <dd>{{ yaku.open ?? 'Not allowed' }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.yaku-facts {
  display: grid;
  grid-template-columns: repeat(4, auto);
  gap: 12px 24px;
  margin: 20px 0 24px;
  padding: 14px 20px;
  border-radius: 12px;
  background: var(--felt);
  color: var(--on-felt);
}
dt {
  color: var(--on-felt-muted);
  font-size: 12px;
  letter-spacing: 0.06em;
  text-transform: uppercase;
}
dd {
  margin: 0;
  font: 600 19px/1.35 var(--font-display);
}
@media (max-width: 640px) {
  .yaku-facts {
    grid-template-columns: 1fr 1fr;
  }
}
</style>
