import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readdirSync, truncateSync, watch, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { attempt, newFolder } from './support/checkout.js'
import { root } from './support/tarballs.js'

const MJT = join(root, 'packages', 'cli', 'bin', 'mjt.js')
const shell = (cwd, line) => attempt(cwd, 'bash', '--norc', '-c', `mjt() { node $FLAGS "$0" "$@"; }; ${line}`, MJT)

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

test.each(['SIGINT', 'SIGTERM'])(
  '%s in the middle of a write leaves no draft, and a copy that can go on',
  async (signal) => {
    const folder = newFolder('cli')
    const place = (...names) => join(folder, ...names)
    for (const name of ['pages', 'public']) mkdirSync(place(name))
    for (const name of ['a.css', 'b.mp4', 'index.html']) writeFileSync(place('pages', name), name)
    truncateSync(place('pages/b.mp4'), 2 ** 32)
    const run = spawn(process.execPath, [MJT, 'site', 'pages', '-o', 'public'], { cwd: folder })
    const watcher = watch(place('public'), () => {
      if (/^\.mjt-.*\.tmp,a\.css$/.test(readdirSync(place('public')).sort().join()) && !run.killed) run.kill(signal)
    })
    expect(await once(run, 'exit').finally(() => watcher.close())).toEqual([null, signal])
    expect(readdirSync(place('public')).sort()).toEqual(['.mjt-site.json', 'a.css'])
    const again = 'rm pages/b.mp4; echo new > pages/a.css; mjt site pages -o public && cat public/a.css'
    expect((await shell(folder, again)).stdout).toBe('new\n')
  },
)

test("the shell's globs and redirects cost no source", async () => {
  const folder = newFolder('cli')
  for (const name of ['a.md', 'b.md']) writeFileSync(join(folder, name), `Post ${name}\n`)
  const slips = ['render -o *.md', 'render - -o a.md < a.md', 'render a.md >> a.md', 'svg 1m -o a.md']
  const { stdout } = await shell(folder, `${slips.map((slip) => `mjt ${slip}; echo $?;`).join('')} cat *`)
  expect(stdout).toBe('2\n2\n2\n2\nPost a.md\nPost b.md\n')
})

test.each(['/dev/stdout', '/dev/fd/1'])('-o %s writes to a socket, a pipe and the end of a file', async (output) => {
  const run = `echo a | mjt render - --fragment -o ${output}`
  const { stdout, stderr } = await shell(newFolder('cli'), `${run}; ${run} | cat; echo log > f; ${run} >> f; cat f`)
  expect([stdout, stderr]).toEqual(['<p>a</p>\n<p>a</p>\nlog\n<p>a</p>\n', ''])
})

test("a run keeps the shell's streams and exit code", async () => {
  const folder = newFolder('cli')
  writeFileSync(join(folder, 'a.md'), '<<#mjt: 1m | bogus>>')
  const calls = [
    'render - < a.md 2> log',
    'render - < a.md 2>&1 | cat >> log',
    'check --format markdown <(cat a.md) >> log',
  ]
  const { stdout } = await shell(
    folder,
    `${calls.map((call) => `mjt ${call}; echo $?;`).join('')} grep -c unknown-option log`,
  )
  expect(stdout).toBe('1\n0\n1\n3\n')
})
