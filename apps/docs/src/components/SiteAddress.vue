<script setup lang="ts">
import { withBase } from 'vitepress'
import { onMounted, ref } from 'vue'
import { SITE_ADDRESS } from '../build/site-address.ts'

const address = ref(SITE_ADDRESS)
onMounted(() => (address.value = location.origin + withBase('/')))
</script>

<template>
  <span>{{ address }}</span>
</template>
