import { expect, test } from 'vitest'
import { enterFolder, mjt, WIN } from './support.js'

async function page(request, ...flags) {
  const { code, out, err } = await mjt(['page', ...flags], { input: JSON.stringify(request) })
  return { code, err, ...(out && JSON.parse(out)) }
}

test('draws a page whose tags share their names and one sprite', async () => {
  const { code, tags, sprite, errors } = await page({
    tags: ['@a | dealer | show=points', { body: `${WIN.replace(' | ', '\n')}\nid: a`, form: 'fence' }],
  })
  expect([code, errors, tags[0].text]).toEqual([0, 0, '1,500'])
  expect(tags[1].html).toMatch(/^<figure[^]*href="#mjt-6z"/)
  expect(sprite).toContain('id="mjt-6z"')
})

test('a false claim exits with 1, and the answer says where it is and draws the rest', async () => {
  const body = `${WIN} | expect=2000 | caption=<script>`
  const start = body.indexOf('2000')
  const { code, tags, errors } = await page({ tags: [body, '1m'] })
  expect([code, errors]).toEqual([1, 1])
  expect(tags.map(({ diagnostics }) => diagnostics)).toMatchObject([
    [{ code: 'false-claim', start, end: start + 4 }],
    [],
  ])
  expect(tags[0].html).not.toContain('<script>')
  expect(await page({ tags: [body], settings: { onError: 'warn' } })).toMatchObject({ code: 0, errors: 1 })
})

test("settings come from the config, then the flags, then the request; the page's language comes last", async () => {
  enterFolder({ 'mjt.config.json': '{ "openTanyao": false }' })
  const tags = ["234m567p3455s 2'22p | ron=2s | expect=no yaku"]
  expect((await page({ tags })).errors).toBe(0)
  expect((await page({ tags }, '--set', 'open-tanyao=yes')).errors).toBe(1)
  expect((await page({ tags, settings: { openTanyao: false } }, '--set', 'open-tanyao=yes')).errors).toBe(0)

  const han = async (more) => (await page({ tags: [`${WIN} | show=han`], ...more })).tags[0].text
  expect(await han({ lang: 'ja-JP' })).toBe('1翻')
  expect(await han({ lang: 'de', settings: [] })).toBe('1 han')
  expect(await han({ lang: 'ja', settings: { lang: 'en' } })).toBe('1 han')
})

test('with skipEmpty, an option with no value is not given, and caption= still clears a caption', async () => {
  const bodies = [`${WIN} | id=a | expect= | caption=A pon`, '@a | ron= | expect=1,000', '@a | caption=']
  const { errors, tags } = await page({ tags: bodies.map((body) => ({ body, form: 'block', skipEmpty: true })) })
  expect([errors, tags.map(({ html }) => html.includes('A pon'))]).toEqual([0, [true, true, false]])
  expect((await page({ tags: bodies.slice(0, 1) })).errors).toBe(1)
})

test.each([
  ['{"tags": [{"body": "1m", "skipEmpty": "yes"}]}', /neither true nor false/],
  ['{"tags": [', /not JSON/],
  ['[]', /not an object/],
  ['{}', /needs "tags"/],
  ['{"tags": [], "setings": {}}', /no field "setings"/],
  ['{"tags": ["1m", {"form": "block"}]}', /tags\[1\] needs a "body"/],
  ['{"tags": [{"body": "1m", "form": "big"}]}', /inline, block, fence/],
  ['{"tags": [], "settings": {"rules": "tenho"}}', /"tenhou"/],
  ['{"tags": [], "settings": {"images": {"directory": "../elsewhere", "url": "/"}}}', /only under/],
  [JSON.stringify({ tags: Array(5001).fill('1m') }), /limit of 5,000 tags/],
])('refuses %.60s', async (input, message) => {
  expect(await mjt(['page'], { input })).toMatchObject({ code: 2, out: '', err: expect.stringMatching(message) })
})
