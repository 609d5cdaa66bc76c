import type * as Fs from 'node:fs'
import type * as Path from 'node:path'

export interface NodeModules {
  readonly fs: typeof Fs
  readonly path: typeof Path
}

/** Node's modules, or nothing in a browser. A static import would break the bundlers of those who have no Node. */
export function nodeModules(): NodeModules | undefined {
  const fs = globalThis.process?.getBuiltinModule?.('node:fs')
  return fs && { fs, path: globalThis.process.getBuiltinModule('node:path') }
}
