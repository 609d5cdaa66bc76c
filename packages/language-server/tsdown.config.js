export default {
  entry: ['src/index.ts', 'src/entries/*.ts'],
  platform: 'node',
  fixedExtension: false,
  dts: true,
  unbundle: true,
}
