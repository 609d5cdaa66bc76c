export default {
  entry: ['src/index.ts'],
  platform: 'neutral',
  dts: true,
  // One file loads several times faster than fifty. With its constants inlined, bundlers can still drop what is unused.
  inputOptions: { optimization: { inlineConst: { mode: 'all', pass: 3 } } },
}
