<script setup lang="ts">
import type { Span } from '@tilemark/core'
import type { Analysis } from '@tilemark/language-server/features'

defineProps<{ analysis: Analysis }>()
defineEmits<{ select: [span: Span] }>()
</script>

<template>
  <div class="problems" role="status">
    <p v-if="analysis.problems.length === 0">
      ✓ No problems in {{ analysis.tags.length }} {{ analysis.tags.length === 1 ? 'tag' : 'tags' }}.
    </p>
    <button
      v-for="({ line, severity, message, span }, index) in analysis.problems"
      :key="index"
      type="button"
      @click="$emit('select', span)"
    >
      <b :class="severity">Line {{ line }}, {{ severity }}:</b> {{ message }}
    </button>
  </div>
</template>

<style scoped>
.problems {
  max-height: 30%;
  padding: 8px 16px;
  overflow-y: auto;
  border-top: 1px solid var(--vp-c-divider);
  background: var(--vp-c-bg-alt);
  font-size: 13px;
}
p {
  color: var(--vp-c-brand-1);
}
button {
  display: block;
  padding: 3px 0;
  font: inherit;
  line-height: 1.4;
  text-align: left;
  overflow-wrap: anywhere;
}
.error {
  color: var(--vp-c-danger-1);
}
.warning {
  color: var(--vp-c-warning-1);
}
</style>
