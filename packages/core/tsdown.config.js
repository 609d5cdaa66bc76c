// One file, since that loads several times faster than a hundred.
export default { entry: ['src/index.ts'], platform: 'neutral', dts: true }
