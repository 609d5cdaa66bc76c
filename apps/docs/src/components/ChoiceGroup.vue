<script setup lang="ts">
import { useId } from 'vue'

defineProps<{ label: string; choices: readonly (readonly [value: string, text: string])[]; value: string }>()
defineEmits<{ choose: [value: string] }>()
const name = useId()
</script>

<template>
  <fieldset class="field">
    <legend>{{ label }}</legend>
    <div class="segments">
      <label v-for="[choice, text] in choices" :key="choice" class="switch">
        <input type="radio" :name :checked="choice === value" @change="$emit('choose', choice)" />
        <span>{{ text }}</span>
      </label>
    </div>
  </fieldset>
</template>
