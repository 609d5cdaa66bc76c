// The calculator in the hands of someone who slips.
import { expect, it } from 'vitest'
import { calculatorLink, openCalculator } from './support/calculator.js'
import { unresolvedUses } from './support/chromium.js'
import { mjt, PHONE, useSite } from './support/docs-site.js'

const site = useSite()
const open = (body, options) => openCalculator(site, calculatorLink(body), options)

it('keeps the winning tile while a tile or a meld is put right', async () => {
  const { page, notation, shows, remove, tap, choose, press } = await open('234789m567p2399s | ron=4s | riichi')
  await shows('2,000 points')
  await remove('6p')
  await page.getByText('Undo puts it back').waitFor()
  await shows('Add 1 more tile to see the score')
  await tap('9p')
  await press('Undo')
  await tap('6p')
  await shows('2,000 points')

  await notation.fill("234m567p3455s 1'11z | tsumo=2s")
  await remove("1'11z")
  await choose('Add to', 'Pon')
  await tap('7z')
  expect(await notation.inputValue()).toContain("234m567p3455s 7'77z | tsumo=2s")
})

it('draws every tile of an unfinished hand', async () => {
  const { page } = await open(`12z 7'77z 5"55p 0z11m0z | discards=1'9s`)
  await page.locator('.meld').first().waitFor()
  expect(await page.locator('#result figure').count()).toBe(0)
  expect(await unresolvedUses(page)).toEqual([])
})

it('outlines the one place where the next tap goes', async () => {
  const { page, remove, tap, choose, shows } = await open('234m234067p3488s | ron=5s | riichi')
  await choose('Add to', 'Ura')
  await tap('1z')
  expect(await page.locator('.tray .next').count()).toBe(1)
  await remove('3m')
  expect([await page.locator('.rack .next').count(), await page.locator('.tray .next').count()]).toEqual([1, 0])
  await tap('3m')
  await shows('7,700')
})

it('asks for the winning tile on the first screen of a phone, when a meld comes last', async () => {
  const { page, tap, choose, shows } = await open('234m567p23455s', { viewport: PHONE })
  await choose('Add to', 'Pon')
  await tap('7z')
  expect((await page.getByText('Which tile won?').boundingBox()).y).toBeLessThan(PHONE.height / 2)
  await page.locator('.rack [data-tiles="2s"]').click()
  await shows('1,000 points')
})

it('reads a pasted fence, and lets a bad count be mended in its field', async () => {
  const { page, notation, shows } = await open('')
  await notation.fill('```mjt\n123m456p23499s55z\nron: 5z\nhonba: -1\n```')
  await shows('whole number')
  await page.getByRole('textbox', { name: 'Honba' }).fill('2')
  await shows('+1,900')
})

it("keeps a problem's answer off the page, and says that an edit drops it", async () => {
  const { page, notation, shows, remove, tap } = await open('34678m2245p35778s | only=3s8s | answer=8s', {
    viewport: PHONE,
  })
  await shows('Answer')
  expect((await page.locator('main').innerText()) + (await notation.inputValue())).not.toMatch(/Cut|=8s|=3s/)
  await remove('3m')
  await tap('1z')
  await page.getByText('earlier hand: only, answer').waitFor()
  await shows('2-shanten')
})

it('takes the winning tile first', async () => {
  const { shows, tap, press } = await open('')
  await press('Add the winning tile')
  await tap('4s 2m 3m 4m 7m 8m 9m 5p 6p 7p 2s 3s 9s 9s')
  await shows(/1,000 points[^]*Pinfu/)
})

it("follows the ruleset's tiles, and says when a hand departs from them", async () => {
  const { page, notation, address, shows, tap, choose } = await open('123m23499s55z | tsumo=5z')
  await choose('Add to', 'Kan')
  await tap('5p')
  await shows(/Aka dora/i)
  await notation.fill('0m')
  await tap('0m')
  await page.getByText('These rules have one red').waitFor()
  await choose('Add to', 'Dora')
  await tap('1z 2z 3z 4z 5z 6z')
  await page.getByText('five indicators at most').waitFor()
  expect(address()).toMatch(/^0m \| dora-indicator=12345z/)
  await notation.fill('123m23499s55z 0z55p0z | tsumo=5z')
  await shows('four plain ones')
})

it('clears the way of winning with the hand, and Undo restores both', async () => {
  const { page, press, shows } = await open('123m456p23499s55z | tsumo=5z')
  await press('Clear')
  expect(await page.getByLabel('Ron', { exact: true }).isChecked()).toBe(true)
  await page.keyboard.press('ControlOrMeta+z')
  await shows('2,000 points')
  await press('Redo')
  await shows('Tap the tiles')
})

it('leaves by Back after Details, and keeps the hand and its Undo for the return', async () => {
  const { page, shows, tap, press } = await openCalculator(site, './', { viewport: PHONE })
  await page.getByRole('link', { name: 'Score a hand' }).click()
  await page.getByLabel('Notation', { exact: true }).fill('123m456p23499s55z')
  await press('Details')
  expect((await page.locator('#result').boundingBox()).y).toBeLessThan(200)
  await tap('5z')
  await page.goBack()
  await page.getByRole('link', { name: 'Score a hand' }).waitFor()
  await page.goForward()
  await shows('1,300 points')
  await page.reload()
  await shows('1,300 points')
  await press('Undo')
  await shows('Tenpai')
})

/** What the calculator must show for an answer of `mjt eval`. */
function wordsFor({ score, noWin, kan, odds, shanten, blocks }) {
  if (blocks !== undefined) return `${blocks} block`
  // A chance that rounds to nothing reads "<1%".
  if (odds) return `${odds[0].win > 0 ? Math.max(1, (100 * odds[0].win).toFixed(0)) : 0}%`
  if (score) return `${score.points.toLocaleString('en')} points`
  if (noWin) return { 'no-yaku': /no yaku/i, furiten: /furiten/i, incomplete: /complete/i }[noWin]
  if (kan) return kan.legal ? /: legal/ : /: illegal/
  return shanten > 0 ? `${shanten}-shanten` : shanten === 0 ? /tenpai/i : /complete/i
}

it('shows what mjt eval gives for its address, through random edits, undos and Backs', async () => {
  const { page, problems, notation, address, press, tap } = await open('234789m567p2399s | ron=4s | riichi')
  let seed = Number(process.env.FC_SEED ?? 12)
  const pick = (items) => items[(seed = (seed * 48271 + 1) % 2147483647) % items.length]
  async function pressAny(selector) {
    const target = pick(await page.locator(selector).all())
    const tiles = await target?.getAttribute('data-tiles')
    await target?.dispatchEvent('click')
    return tiles
  }
  const TILES = '1m 4m 5m 0p 5p 6p 1s 4s 9s 1z 5z'.split(' ')
  const HANDS = [
    "234m567p3455s 7'77z | tsumo=2s",
    '111m23m456p789s55z | riichi',
    "555p23499s11z 1'23m | ron=1z",
    '1111m456p234789s5z',
  ]
  let entries = 0
  const moves = {
    // Takes something out, and puts back that tile or another.
    async correct() {
      const tiles = await pressAny('[aria-label="Your hand"] [data-tiles]')
      await tap(tiles?.length === 2 ? pick([tiles, tiles, pick(TILES)]) : pick(TILES))
    },
    tap: () => tap(pick(TILES)),
    async aimAndTap() {
      await pressAny('.picker input')
      await tap(pick(TILES))
      await page.getByLabel('Hand', { exact: true }).dispatchEvent('click')
    },
    set: () => pressAny('.controls :is(input[type=radio], input[type=checkbox], button)'),
    ask: () => pressAny('#result > .fields :is(input, button)'),
    rules: () => page.locator('#ruleset').selectOption(pick(['tenhou', 'ema-2016', 'm-league'])),
    type: () => notation.fill(pick(HANDS)),
    undo: () => press('Undo'),
    async leave() {
      if (address() === '') return
      await page.locator('.VPNavBarMenu').getByRole('link', { name: 'Calculator' }).click()
      await expect.poll(() => notation.inputValue()).toBe('')
      entries++
      await moves.type()
    },
    async back() {
      if (entries === 0) return
      entries--
      await page.evaluate(
        () =>
          new Promise(
            (resolve) => (addEventListener('popstate', () => setTimeout(resolve), { once: true }), history.back()),
          ),
      )
    },
  }
  const deck = [...Object.keys(moves), 'correct', 'correct', 'set', 'set', 'ask', 'undo', 'back']
  const seen = []
  while (seen.length < 150) {
    const move = pick(deck)
    await moves[move]()
    await page.waitForFunction(() => !document.querySelector('#result').innerText.includes('Working out the odds'))
    const shown = await page.evaluate(() => ({
      body: new URLSearchParams(location.search).get('mjt') ?? '',
      text: document.querySelector('#result .view').innerText,
      drawn: document.querySelector('#result figure')?.dataset.mjt,
      errors: [...document.querySelectorAll('#problems .error')].map(({ innerText }) => innerText),
    }))
    seen.push({ move, ...shown })
  }

  const evaluate = (bodies) =>
    mjt(['eval'], bodies.join('\n') + '\n')
      .trimEnd()
      .split('\n')
      .map(JSON.parse)
  const [answers, drawnAnswers] = [
    evaluate(seen.map(({ body }) => body)),
    evaluate(seen.map(({ drawn }) => drawn ?? '')),
  ]
  const results = ({ diagnostics, ...fields }) => fields
  for (const [step, { move, body, text, errors }] of seen.entries()) {
    const [answer, where] = [answers[step], `step ${step}, ${move}: ${body}`]
    const messages = answer.diagnostics.filter(({ severity }) => severity === 'error').map(({ message }) => message)
    expect(messages, where).toEqual(expect.arrayContaining(errors))
    if (['score', 'noWin', 'kan', 'odds', 'shanten', 'blocks'].some((field) => field in answer)) {
      // A problem's result stays folded.
      expect(text, where).toMatch(body.includes('show=problem') ? /Answer\s*$/ : wordsFor(answer))
      expect(results(drawnAnswers[step]), where).toEqual(results(answer))
    } else expect(text, where).toBe('')
  }
  // The walk must have reached each kind of result.
  for (const field of ['score', 'noWin', 'kan', 'waits', 'discards'])
    expect(
      answers.some((one) => field in one),
      field,
    ).toBe(true)
  expect(problems).toEqual([])
})
