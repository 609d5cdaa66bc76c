import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['*.test.js'],
    globalSetup: ['support/run-folder.js'],
    // Each file starts a browser or a build, and two at once starve each other on a small machine.
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 30_000 } },
  },
})
