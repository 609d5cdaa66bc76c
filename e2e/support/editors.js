import { existsSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { inject } from 'vitest'

/** Where `.ci/run` installs them. */
const INSTALLED = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'tilemark/editors')

export function findEditor(name) {
  const folders = [join(INSTALLED, 'bin'), ...process.env.PATH.split(delimiter)]
  const found = folders.map((folder) => join(folder, name)).find((path) => existsSync(path))
  if (!found) throw new Error(`${name} is not on PATH. Run: .ci/conda-install ${INSTALLED} code-server nvim`)
  return found
}

/** A home folder with these files, and an environment in which an editor reads and writes no other. */
export function makeHome(files) {
  const home = mkdtempSync(join(inject('runFolder'), 'home-'))
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true })
    writeFileSync(join(home, name), text, { mode: name.startsWith('bin/') ? 0o755 : 0o644 })
  }
  return { home, env: { HOME: home, LANG: 'C.UTF-8', PATH: join(home, 'bin') + delimiter + process.env.PATH } }
}
