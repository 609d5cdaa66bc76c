export type { PluginOptions as Options, Problem } from '@tilemark/host'
export { markdownItMjt as default } from './plugin.ts'
