export type { PluginOptions as Options } from '@tilemark/host'
export type { Problem } from '@tilemark/shared'
export { markdownItMjt as default } from './plugin.ts'
