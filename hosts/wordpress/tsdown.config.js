import { notices } from '../../scripts/notices.mjs'

export default {
  entry: ['src/editor.ts'],
  platform: 'browser',
  target: 'es2022',
  format: 'iife',
  minify: true,
  dts: false,
  deps: { alwaysBundle: [/./], onlyBundle: false },
  // `@tilemark/mjt/host` also reads files, which the editor doesn't use.
  external: [/^node:/],
  treeshake: { moduleSideEffects: false },
  plugins: [notices('NOTICES.txt')],
  outputOptions: { entryFileNames: 'editor.js' },
}
