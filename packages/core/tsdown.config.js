export default {
  entry: ['src/index.ts'],
  platform: 'neutral',
  dts: true,
  // One file loads several times faster than fifty. With its constants folded, bundlers can still drop what is unused.
  inputOptions: { optimization: { inlineConst: { mode: 'all', pass: 3 } } },
  minify: { compress: true, mangle: false, codegen: { removeWhitespace: false } },
}
