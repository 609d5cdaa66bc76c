import mjt from '@tilemark/markdown-it'
import { defineConfig } from 'vitepress'

export default defineConfig({
  markdown: { config: (md) => md.use(mjt) },
})
