import mjt from '@tilemark/remark/astro'
import { defineConfig } from 'astro/config'

export default defineConfig({ integrations: [mjt()] })
