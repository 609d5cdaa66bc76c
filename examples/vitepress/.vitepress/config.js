import mjt from '@tilemark/markdown-it'
import { defineConfig } from 'vitepress'

export default defineConfig({
  title: 'Riichi notes',
  markdown: { config: (md) => md.use(mjt) },
})
