// Imports the sample records in a folder with the built `mjt`, and checks what each must give.
//   node scripts/check-record-files.mjs ../shared/files
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { root } from './pnpm.mjs'

function mjt(args, input, expected = 0) {
  const bin = join(root, 'packages/cli/bin/mjt.js')
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...args], { input, encoding: 'utf8' })
  assert.equal(status, expected, stdout + stderr)
  return { page: stdout, warnings: stderr.split('\n').filter(Boolean) }
}

function ronFor2000({ page, warnings }) {
  assert.deepEqual(warnings, [])
  assert.equal(page.match(/^ron=/gm).length, 1)
  assert.match(page, /^expect=.*\b2,000$/m)
  mjt(['check', '-'], page)
}

const CHECKS = {
  'soul-room.json': (result) => {
    ronFor2000(result)
    assert.match(result.page, /^rules=mahjong-soul$/m)
  },
  'draw-names.json': ({ page, warnings }) => {
    assert.deepEqual(warnings, [])
    assert.match(page, /^A draw\.$/m)
  },
  'phantom-stick.json': ({ page }) => {
    assert.equal(page.match(/^expect=.*\b2,000$/gm).length, 2)
    assert.doesNotMatch(page, /sticks=/)
    mjt(['check', '-'], page)
  },
  'rule-per-round.txt': ({ page, warnings }) => {
    assert.equal(warnings.length, 1)
    assert.deepEqual(page.match(/^## .*/gm), ['## East 1', '## East 2', '## East 3'])
    assert.equal(page.match(/^kiriage=yes$/gm).length, 3)
    mjt(['check', '-'], page)
  },
  'same-numbers.json': ({ warnings }) => assert.match(warnings.join('\n'), /2,600 .* 2,700/),
  'fu-han-words.json': ronFor2000,
  'plus-sign.mjlog': ronFor2000,
  'links-in-text.txt': ronFor2000,
  'review-report.json': ronFor2000,
  'soul-decoded.json': ronFor2000,
}

/** What a match's page must hold beside its moves, where that is more than a ron for 2,000 off the dealer. */
const IN_MATCHES = {
  'draw-names.json': [/, ryuukyoku$/m, /^after=25000, 25000, 25000, 25000$/m],
  'phantom-stick.json': [/^follows=@e1$/m, /^after=23000, 27000, 25000, 25000$/m],
  'rule-per-round.txt': [/^kiriage=yes$/m, /^id=e3$/m],
  'same-numbers.json': [/^expect=3 han 20 fu 2,600$/m],
}

function checkMatch(name, { page }) {
  for (const pattern of [
    /^moves=E /m,
    /^show=standings$/m,
    ...(IN_MATCHES[name] ?? [/^after=23000, 27000, 25000, 25000$/m]),
  ]) {
    assert.match(page, pattern)
  }
  // That record's own points are false, and its claim must say so.
  const isFalse = name === 'same-numbers.json'
  assert.match(mjt(['check', '-'], page, Number(isFalse)).page, isFalse ? /2,600" is false/ : /^(?![^]*warning)/)
}

for (const [name, check] of Object.entries(CHECKS)) {
  try {
    check(mjt(['import', join(process.argv[2], name)]))
    checkMatch(name, mjt(['import', join(process.argv[2], name), '--match']))
    console.log(`${name}: right`)
  } catch (error) {
    console.error(`${name}: ${error.message}`)
    process.exitCode = 1
  }
}
