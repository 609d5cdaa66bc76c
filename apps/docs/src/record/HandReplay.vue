<script setup lang="ts">
import { defineElements, evaluateTags, type ReplayEventDetail } from '@tilemark/mjt'
import { onMounted, useTemplateRef, watch } from 'vue'
import { viewHtml } from '../draw.ts'

/** `place` is where a new `body` opens. After that the replay keeps its own place, and reports it. */
const { body, place } = defineProps<{ body: string; place: ReplayEventDetail }>()
defineEmits<{ step: [place: ReplayEventDetail] }>()
const stage = useTemplateRef('stage')

function draw(): void {
  stage.value!.innerHTML = viewHtml(evaluateTags([{ body, form: 'block' }])[0]!)
  Object.assign(stage.value!.querySelector('mjt-replay') ?? {}, { start: place })
}

onMounted(() => {
  defineElements()
  watch(() => body, draw, { immediate: true })
})
</script>

<template>
  <div ref="stage" @mjt-step="$emit('step', $event.detail)" />
</template>
