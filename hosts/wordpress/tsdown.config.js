import { notices } from '../../scripts/notices.mjs'

export default {
  entry: ['src/editor.ts'],
  platform: 'browser',
  target: 'es2022',
  format: 'iife',
  minify: true,
  dts: false,
  // `@tilemark/host` also reads files. The editor uses none of that, so it is shaken out.
  deps: { alwaysBundle: [/^(?!node:)/], neverBundle: [/^node:/], onlyBundle: false },
  treeshake: { moduleSideEffects: false },
  plugins: [notices('NOTICES.txt')],
  outputOptions: { entryFileNames: 'editor.js' },
}
