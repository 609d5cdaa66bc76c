export default [
  { entry: ['src/index.ts'], platform: 'neutral', dts: true },
  {
    entry: ['src/script.ts'],
    platform: 'browser',
    target: 'es2022',
    format: 'iife',
    minify: true,
    dts: false,
    deps: { alwaysBundle: [/./], onlyBundle: false },
    outputOptions: {
      entryFileNames: 'tilemark.js',
      postBanner:
        '/*! Tilemark, MIT licence. Kanji from Yuji Syuku, (c) 2021 The Yuji Project Authors, SIL OFL 1.1. */',
    },
    // The script has the kanji outlines in it.
    copy: ['../mjt/FONT-LICENSE'],
  },
]
