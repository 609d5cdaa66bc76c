export default {
  entry: ['src/index.ts', 'src/entries/*.ts'],
  platform: 'neutral',
  dts: { eager: true },
  unbundle: true,
}
