import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'

/** A folder in which `.ci/run` installs programs from conda-forge. */
export function installedIn(name) {
  const folder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'tilemark', name)
  if (!existsSync(folder)) throw new Error(`There is no ${folder}. Run the line of .ci/run that installs it.`)
  return folder
}
