import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Vitest's global set-up: one temporary folder outside the checkout for the whole run, as `inject('runFolder')`. */
export default function setUp(project) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tilemark-e2e-')))
  project.provide('runFolder', folder)
  return () => rmSync(folder, { recursive: true, force: true })
}
