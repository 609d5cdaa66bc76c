import { execFile } from 'node:child_process'
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { inject } from 'vitest'
import { installTarballs, root, userEnv } from './tarballs.js'

/** Copies a site from `examples/` out of the checkout and installs it, with our packages from their tarballs. */
export async function installExample(name) {
  const folder = join(inject('runFolder'), name)
  const filter = (path) => !path.endsWith('node_modules')
  cpSync(join(root, 'examples', name), folder, { recursive: true, filter })
  const { dependencies } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  await installTarballs(
    folder,
    Object.keys(dependencies).filter((dependency) => dependency.startsWith('@tilemark/')),
  )
  return folder
}

/** Runs a site's own build script. Gives `{ failed, output }`. */
export function buildSite(folder) {
  return new Promise((resolve) => {
    execFile('npm', ['run', 'build'], { cwd: folder, env: userEnv(), maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
      resolve({ failed: error !== null, output: stdout + stderr }),
    )
  })
}
