// Writes schema.json, the page's script and the manual's pages of options, views and claims from the source, which
// Vite's runner reads without a build.
import { writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { createViteServer } from 'vitest/node'

const root = fileURLToPath(new URL('../../..', import.meta.url))
const vite = await createViteServer({
  root,
  configFile: `${root}vitest.config.js`,
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
})
const { referenceFiles } = await vite.ssrLoadModule('/packages/mjt/scripts/reference.mjs')
for (const { path, content } of await referenceFiles()) writeFileSync(path, content)
await vite.close()
