import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { referenceFiles } from '../scripts/reference.mjs'

it.each(await referenceFiles())('$path is current', ({ path, content }) => {
  expect(readFileSync(path, 'utf8'), 'Run: npm run reference').toBe(content)
})
