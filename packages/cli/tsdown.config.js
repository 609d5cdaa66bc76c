export default {
  entry: ['src/index.ts', 'src/bin.ts', 'src/pandoc-bin.ts'],
  platform: 'node',
  fixedExtension: false,
  dts: true,
  unbundle: true,
}
