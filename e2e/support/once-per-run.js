import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { inject } from 'vitest'

/** What `make` gives, as JSON. Each test file has a process of its own, so the result is kept on disk. */
export async function oncePerRun(name, make) {
  const file = join(inject('runFolder'), `${name}.json`)
  if (!existsSync(file)) writeFileSync(file, JSON.stringify(await make()))
  return JSON.parse(readFileSync(file, 'utf8'))
}
