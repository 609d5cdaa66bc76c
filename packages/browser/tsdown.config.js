// The script refuses the `images` setting, so readers need not load the code that writes image files.
const withoutImageFiles = {
  name: 'without-image-files',
  load: (id) => (/[\\/]output[\\/]image-files\.[jt]s$/.test(id) ? 'export const asImage = (drawing) => drawing' : null),
}

export default [
  { entry: ['src/index.ts'], platform: 'neutral', dts: { eager: true } },
  {
    entry: ['src/script.ts'],
    platform: 'browser',
    target: 'es2022',
    format: 'iife',
    minify: true,
    dts: false,
    plugins: [withoutImageFiles],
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
