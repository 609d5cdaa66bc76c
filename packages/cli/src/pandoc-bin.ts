#!/usr/bin/env node
import { guarded } from './memory-guard.ts'

// Pandoc doesn't say how large its document is.
process.exitCode = await guarded(true, async (host) => {
  const { filter } = await import('./pandoc/main.ts')
  return filter(process.argv.slice(2), host)
})
