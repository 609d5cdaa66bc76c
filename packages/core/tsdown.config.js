// A Git install builds the core from this too. Most of an import's time goes on loading and parsing, so the core is
// one file, with no comments and with short local names. Functions keep their names, for stack traces.
export default {
  entry: ['src/index.ts'],
  platform: 'neutral',
  dts: true,
  outputOptions: { comments: { jsdoc: false } },
  // A user's bundler leaves out what is unused only if constants are folded and `@__PURE__` marks stay. The minifier
  // would drop those marks with the whitespace.
  inputOptions: { optimization: { inlineConst: { mode: 'all', pass: 3 } } },
  minify: { compress: true, mangle: { toplevel: false }, codegen: { removeWhitespace: false } },
}
