/**
 * Turns the bundle's functions into constants at its top. A function declaration can be reassigned, so V8 checks it at
 * every call, even one that it has inlined; a constant needs no check. None of ours uses `this` or `arguments`.
 */
const constantFunctions = {
  name: 'constant-functions',
  renderChunk(code, { fileName }) {
    if (!fileName.endsWith('.js')) return null
    const text = ({ start, end }) => code.slice(start, end)
    const isFunction = ({ type }) => type === 'FunctionDeclaration'
    const { body } = this.parse(code)
    const constants = body
      .filter(isFunction)
      .map(
        (node) => `const ${node.id.name} = ${text({ start: node.id.end, end: node.body.start })}=> ${text(node.body)};`,
      )
    return [...constants, ...body.filter((node) => !isFunction(node)).map(text)].join('\n')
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
