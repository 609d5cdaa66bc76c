/**
 * Turns the bundle's functions into constants at its top. A function declaration can be reassigned, so V8 checks it at
 * every call, even one that it has inlined; a constant needs no check. That makes `score` about a tenth faster.
 * None of our functions may use `this` or `arguments`.
 */
const constantFunctions = {
  name: 'constant-functions',
  // After the minifier, which folds a constant only into functions that come after it.
  generateBundle(_, { 'index.js': chunk }) {
    if (!chunk) return
    const text = ({ start, end }) => chunk.code.slice(start, end)
    const isFunction = (node) => node.type === 'FunctionDeclaration' && !node.generator && !node.async
    const asConstant = ({ id, body }) =>
      `const ${id.name} = ${text({ start: id.end, end: body.start })}=> ${text(body)};`
    const { body } = this.parse(chunk.code)
    const others = body.filter((node) => !isFunction(node))
    chunk.code = [...body.filter(isFunction).map(asConstant), ...others.map(text), ''].join('\n')
  },
}

export default {
  entry: ['src/index.ts'],
  platform: 'neutral',
  dts: true,
  plugins: [constantFunctions],
  // One file loads several times faster than fifty. With its constants folded, bundlers can still drop what is unused.
  inputOptions: { optimization: { inlineConst: { mode: 'all', pass: 3 } } },
  minify: { compress: true, mangle: false, codegen: { removeWhitespace: false } },
}
