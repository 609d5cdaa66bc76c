export default {
  entry: ['src/index.ts', 'src/entries/*.ts'],
  platform: 'neutral',
  // Eager, for the types that come from @tilemark/shared.
  dts: { eager: true },
  unbundle: true,
}
