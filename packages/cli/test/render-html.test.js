import fc from 'fast-check'
import { expect, test } from 'vitest'
import { TextDecoder } from '../src/input/encoding.ts'
import { spliceInPieces } from '../src/render/splice.ts'
import { FALSE, mjt } from './support.js'

const render = (input) => mjt(['render', '-', '--format', 'html'], { input })
const latin1 = (text) => Buffer.from(text, 'latin1')
const utf16 = (text) => Buffer.from(text, 'utf16le')

test.each([
  [
    'UTF-8',
    Buffer.from,
    '\uFEFF<!DOCTYPE html>\r\n<P CLASS=a>東 😀 &amp ',
    '{{#mjt:東}}',
    ' <code>{{#mjt:x}}</code>\r\n',
  ],
  ['ISO-2022-JP', latin1, '<meta charset=iso-2022-jp>\x1b$B<!\x1b(B', '{{#mjt:\x1b$BEl\x1b(B}}', '\x1b$BEl\x1b(B'],
  ['Shift_JIS', latin1, '<meta charset="Shift_JIS">\x83\x7b\x93\x8c ', '<<#mjt:\x93\x8c>>', '\x93\x8c'],
  [
    'EUC-JP',
    latin1,
    '<meta http-equiv=content-type content="text/html; charset=euc-jp">\xc5\xec',
    '<<#mjt:\xc5\xec>>',
    '\xc5\xec',
  ],
  ['Windows-1252', latin1, '<meta charset=iso-8859-1>\x93caf\xe9\x94 ', '{{#mjt:1z}}', ' \x81'],
  ['UTF-16', utf16, '\uFEFF<p>😀 ', '{{#mjt:東}}', ' 東'],
  ['UTF-16BE', (text) => utf16(text).swap16(), '\uFEFF<p>😀 ', '{{#mjt:東}}', ' 東'],
])('in %s, only the tag changes', async (_, encode, before, tag, after) => {
  const east = (await render('{{#mjt:1z}}')).out
  expect(east).toMatch(/^<svg[^]*<use /)
  const { code, bytes, err } = await render(encode(before + tag + after))
  expect([code, err]).toEqual([0, ''])
  expect(bytes).toEqual(encode(before + east + after))
})

test('a page with no tags is copied, and one with a false claim is not written', async () => {
  const input = latin1('<meta charset=latin1>\r\n\xff<p>a')
  expect((await render(input)).bytes).toEqual(input)
  expect(await render(FALSE)).toMatchObject({ code: 1, out: '' })
})

test('splicing keeps any bytes round a span', () => {
  const noise = fc.uint8Array({ min: 0x80, maxLength: 40 }).map((bytes) => Buffer.from([...bytes, 32, 32, 32]))
  fc.assert(
    fc.property(
      fc.constantFrom('utf-8', 'shift_jis', 'euc-jp', 'gb18030'),
      fc.array(noise, { minLength: 2 }),
      (encoding, gaps) => {
        const join = (between) => Buffer.concat(gaps.flatMap((gap) => [gap, Buffer.from(between)]))
        const bytes = join('<x>')
        const spans = [...new TextDecoder(encoding).decode(bytes).matchAll(/<x>/g)].map(({ index }) => ({
          start: index,
          end: index + 3,
          content: () => '-',
        }))
        expect(Buffer.concat([...spliceInPieces(bytes, encoding, spans)])).toEqual(join('-'))
      },
    ),
  )
})

test.each([
  ['utf-8', Buffer.from('a«x»b')],
  ['windows-1252', latin1('a\xabx\xbbb')],
  ['shift_jis', latin1('a\x81\x83x\x81\x84b')],
])('in %s, a span may start with a character beyond ASCII', (encoding, bytes) => {
  const pieces = spliceInPieces(bytes, encoding, [{ start: 1, end: 4, content: () => '-' }])
  expect(String(Buffer.concat([...pieces]))).toBe('a-b')
})
