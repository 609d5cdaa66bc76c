import { Readable, Writable } from 'node:stream'
import { expect, test } from 'vitest'
import { enterFolder, mjt, WIN } from './support.js'

const answers = async (host, ...flags) =>
  (await mjt(['eval', ...flags], host)).out
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))

test('answers every line, blank, faulty and unfinished ones too', async () => {
  const input = `${WIN}\n\n123\r\n${'1'.repeat(200_000)}\n@a\u2028\n55"5z`
  const lines = await answers({ input })
  expect(lines.map(({ diagnostics }) => diagnostics.length > 0)).toEqual([false, true, true, true, true, false])
  expect(lines[0].score).toMatchObject({ han: 1, fu: 30, points: 1000 })
  expect(lines[5].tiles).toBe('5z 5z" 5z')
  expect(await mjt(['eval'], { input })).toMatchObject({ code: 0, err: '' })
  expect((await mjt(['eval'])).out).toBe('')
})

test.each(['utf8', 'utf16le'])('reads %s with a byte-order mark, however it is cut into chunks', async (encoding) => {
  const stdin = Readable.from([...Buffer.from('\uFEFF東南\r\n🀄\r\n', encoding)].map((byte) => Buffer.of(byte)))
  expect((await answers({ stdin })).map(({ tiles }) => tiles)).toEqual(['1z 2z', '7z'])
})

test('takes its rules from the config, and from flags before that', async () => {
  enterFolder({ 'mjt.config.json': '{ "openTanyao": false }' })
  const input = "234m567p3455s 6'78s | ron=2s"
  expect(await answers({ input })).toMatchObject([{ noWin: 'no-yaku' }])
  expect(await answers({ input }, '--set', 'open-tanyao=yes')).toMatchObject([{ score: { han: 1 } }])
  expect(await answers({ input }, '--no-config')).toMatchObject([{ score: { han: 1 } }])
})

test('reads no further than its reader has, and stops quietly when that goes', async () => {
  let read = 0
  const ahead = []
  async function* endless() {
    for (;;) yield (read++, Buffer.from('123m\n'))
  }
  const stdout = new Writable({
    write(_chunk, _encoding, done) {
      ahead.push(read - ahead.length)
      setImmediate(done, ahead.length < 20 ? undefined : Object.assign(new Error('write EPIPE'), { code: 'EPIPE' }))
    },
  })
  expect(await mjt(['eval'], { stdin: endless(), stdout })).toMatchObject({ code: 0, err: '' })
  expect(ahead).toEqual(Array(20).fill(1))
})
