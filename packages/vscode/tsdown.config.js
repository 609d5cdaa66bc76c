import { notices } from '../../scripts/notices.mjs'

// An extension is installed without its dependencies, so everything but VS Code's own API goes in the bundles.
function bundle(name, format) {
  return {
    entry: `src/${name}.ts`,
    format,
    platform: 'node',
    minify: true,
    dts: false,
    deps: { neverBundle: ['vscode'], onlyBundle: false },
    plugins: [notices(`${name}.NOTICES.txt`)],
  }
}

// As CommonJS, the server would lose vfile's re-exports of Node's modules, which MDX needs.
export default [bundle('extension', 'cjs'), bundle('server', 'esm')]
