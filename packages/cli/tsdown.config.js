import { notices } from '../../scripts/notices.mjs'

// Node spends longer on finding and linking hundreds of modules than mjt does on checking a post. So the command is bundled
// with all that it uses, from source, and each subcommand loads only its own chunks. The root package does the same.
export default {
  entry: { index: 'src/index.ts', bin: 'src/bin.ts', 'pandoc-bin': 'src/pandoc-bin.ts' },
  platform: 'node',
  fixedExtension: false,
  tsconfig: '../../tsconfig.json',
  dts: { entry: 'src/index.ts', oxc: true },
  deps: { alwaysBundle: [/^(?!@resvg\/)/], onlyBundle: false },
  plugins: [notices('NOTICES.txt')],
  inputOptions: { optimization: { inlineConst: { mode: 'all', pass: 3 } } },
  outputOptions: { chunkFileNames: 'cli/[name]-[hash].js', comments: { jsdoc: false } },
  // The tiles have the kanji outlines in them.
  copy: ['../mjt/FONT-LICENSE'],
}
