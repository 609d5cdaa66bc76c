export type { PluginOptions as Options, Problem } from '@tilemark/mjt/host'
export { markdownItMjt as default } from './plugin.ts'
