export default { entry: ['src/index.ts'], platform: 'neutral', dts: { eager: true }, unbundle: true }
