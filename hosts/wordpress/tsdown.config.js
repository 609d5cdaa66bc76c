import { notices } from '../../scripts/notices.mjs'

export default {
  entry: ['src/editor.ts'],
  platform: 'browser',
  target: 'es2022',
  format: 'iife',
  minify: true,
  dts: false,
  deps: { alwaysBundle: [/./], onlyBundle: false },
  plugins: [notices('NOTICES.txt')],
  outputOptions: { entryFileNames: 'editor.js' },
}
