import { notices } from './scripts/notices.mjs'

// An extension is installed without its dependencies, so everything but VS Code's own API goes in the bundle.
export default {
  entry: ['src/extension.ts', 'src/server.ts'],
  format: 'cjs',
  platform: 'node',
  minify: true,
  dts: false,
  deps: { neverBundle: ['vscode'], onlyBundle: false },
  plugins: [notices('NOTICES.txt')],
}
