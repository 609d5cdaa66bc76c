import { mkdtempSync, realpathSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Vitest's global set-up: one temporary folder outside the checkout for the whole run, as `inject('runFolder')`. */
export default function setUp(project) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tilemark-e2e-')))
  project.provide('runFolder', folder)
  // Removing takes long. If it blocked, vitest would miss the last worker's exit and report a timeout.
  return () => rm(folder, { recursive: true, force: true })
}
