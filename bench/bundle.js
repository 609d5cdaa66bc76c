import { buildSync } from 'esbuild'
import { fileURLToPath } from 'node:url'

/** A user's minified bundle of some exports. */
export function bundle(names, from) {
  const stdin = { contents: `export ${names} from '${from}'`, resolveDir: fileURLToPath(new URL('.', import.meta.url)) }
  // With no tsconfig, the import finds the built package and not its source.
  const { outputFiles } = buildSync({ stdin, tsconfigRaw: {}, bundle: true, minify: true, format: 'esm', write: false })
  return outputFiles[0].text
}
