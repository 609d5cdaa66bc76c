import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { attempt, newFolder } from './support/checkout.js'
import { root } from './support/tarballs.js'

const MJT = join(root, 'packages', 'cli', 'bin', 'mjt.js')
const shell = (cwd, line) => attempt(cwd, 'bash', '-c', `mjt() { node $FLAGS "$0" "$@"; }; ${line}`, MJT)

test('eval ends quietly when its reader goes', async () => {
  const { stdout, stderr } = await shell(root, 'yes 123m 2>/dev/null | mjt eval | head -1; echo ${PIPESTATUS[1]}')
  expect([stdout, stderr]).toEqual([expect.stringMatching(/^\{.*"1m 2m 3m".*\}\n0\n$/), ''])
})

test('eval passes more through than its heap could hold, to a reader that starts late', async () => {
  const line = `yes ${'123456789m'.repeat(8)} | head -300000 | FLAGS=--max-old-space-size=32 mjt eval | (sleep 2; wc -lc)`
  const [lines, bytes] = (await shell(root, line)).stdout.trim().split(/\s+/).map(Number)
  expect(lines).toBe(300_000)
  expect(bytes).toBeGreaterThan(64e6)
})

test('a write that fails halfway leaves the old page, and no other file', async () => {
  const folder = newFolder('cli')
  writeFileSync(join(folder, 'a.md'), '<<#mjt:123456789s>>')
  const { stdout, stderr } = await shell(
    folder,
    'echo old > a.html; (ulimit -f 1; mjt render a.md -o a.html); echo $?; cat a.html; ls -A',
  )
  expect(stdout).toBe('2\nold\na.html\na.md\n')
  expect(stderr).toContain(`Can't use "a.html"`)
})
