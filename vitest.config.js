import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const packages = fileURLToPath(new URL('packages', import.meta.url))

export default defineConfig({
  resolve: {
    // Tests run against the source. An export `@tilemark/a/b` is `packages/a/src/entries/b.ts`.
    alias: [
      { find: /^@tilemark\/([\w-]+)\/([\w-]+)$/, replacement: `${packages}/$1/src/entries/$2.ts` },
      { find: /^@tilemark\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
    ],
  },
  test: {
    include: ['{packages,apps}/*/test/**/*.test.{js,ts}'],
    setupFiles: ['scripts/seed-property-tests.mjs'],
    // By default vitest leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    testTimeout: 60_000,
  },
})
