import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { statSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { LineIndex, toProblem, writeImages } from '@tilemark/host'
import { BuildError } from '@tilemark/mjt/host'
import fc from 'fast-check'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'

let folder
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'mjt-'))))
afterEach(() => rmSync(folder, { recursive: true }))

describe('LineIndex', () => {
  test('agrees with splitting the text', () => {
    const lines = fc.array(fc.tuple(fc.stringMatching(/^[a-z東]{1,5}$/), fc.constantFrom('\n', '\r\n', '\r')))
    fc.assert(
      fc.property(lines, (rows) => {
        const index = new LineIndex(rows.flat().join(''))
        let offset = 0
        for (const [row, [text, ending]] of rows.entries()) {
          const end = { line: row + 1, column: text.length + 1 }
          expect(index.position(offset + text.length)).toEqual(end)
          expect(index.offset(end)).toBe(offset + text.length)
          expect(index.lineText(row + 1)).toBe(text)
          offset += text.length + ending.length
        }
        expect(index.lineCount).toBe(rows.length + 1)
      }),
    )
  })
})

test('a BuildError lists every problem and stands at the first error', () => {
  const lines = new LineIndex('one\r\ntwo three')
  const error = new BuildError([
    toProblem({ severity: 'warning', code: 'a', message: 'Odd.', span: { start: 0, end: 3 } }, lines, 'post.md'),
    toProblem({ severity: 'error', code: 'b', message: 'Wrong.', span: { start: 9, end: 14 } }, lines, 'post.md'),
  ])
  expect(error.message).toBe('mjt found 1 error:\npost.md:1:1: warning: Odd. [a]\npost.md:2:5: error: Wrong. [b]')
  expect(error).toMatchObject({ file: 'post.md', line: 2, column: 5 })
})

test('writeImages mends a changed file and leaves a right one alone', () => {
  const directory = join(folder, 'tiles')
  mkdirSync(directory)
  writeFileSync(join(directory, 'a.svg'), '<svg>a</svg>')
  utimesSync(join(directory, 'a.svg'), 1, 1)
  writeFileSync(join(directory, 'b.svg'), '<svg')
  const images = ['a', 'b'].map((name) => ({ name: `${name}.svg`, svg: `<svg>${name}</svg>` }))
  writeImages(images, { images: { directory, url: '/tiles' } })
  expect(statSync(join(directory, 'a.svg')).mtimeMs).toBe(1000)
  expect(readFileSync(join(directory, 'b.svg'), 'utf8')).toBe('<svg>b</svg>')
})
