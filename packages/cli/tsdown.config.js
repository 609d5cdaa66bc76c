import { notices } from '../../scripts/notices.mjs'

// Node takes longer to load hundreds of modules than mjt does to check a post. So the command is bundled from source
// with all that it uses, and each subcommand loads only its own chunks. The root package is built from this too.
export default {
  entry: { index: 'src/index.ts', bin: 'src/bin.ts', 'pandoc-bin': 'src/pandoc-bin.ts' },
  platform: 'node',
  fixedExtension: false,
  tsconfig: '../../tsconfig.json',
  dts: { cwd: import.meta.dirname, entry: 'src/index.ts', oxc: true },
  deps: { alwaysBundle: [/^(?!@resvg\/)/], onlyBundle: false },
  plugins: [notices('NOTICES.txt')],
  inputOptions: { optimization: { inlineConst: { mode: 'all', pass: 3 } } },
  outputOptions: { chunkFileNames: 'cli/[name]-[hash].js', comments: { jsdoc: false } },
  // The tiles have the kanji outlines in them.
  copy: ['../mjt/FONT-LICENSE'],
}
