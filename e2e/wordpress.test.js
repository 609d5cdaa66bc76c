// With SCREENSHOTS set to a folder, this also saves pictures there.
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { launchChromium, sidewaysScroll, unresolvedUses } from './support/chromium.js'
import { blocksOf } from './support/manual.js'
import { root } from './support/tarballs.js'
import { startWordPress } from './support/wordpress.js'

// A pon of green dragons is 1 han 30 fu: 1,000 points, or 1,500 for the dealer.
const HAND = "345m78p22456s 6'66z"
// All simples with a chii, which wins only where tanyao may be open.
const OPEN_TANYAO = "345m67p22456s 3'45p | ron=8p"

let wordpress, browser, admin, author, visitor
const elsewhere = []
const pageErrors = []

async function newUser(name) {
  const page = await browser.newPage({ baseURL: wordpress.url, viewport: { width: 1200, height: 900 } })
  page.setDefaultTimeout(90_000)
  page.on('pageerror', (error) => pageErrors.push(error.stack))
  await page.route(
    (url) => url.origin !== wordpress.url,
    (route) => (elsewhere.push(route.request().url()), route.abort()),
  )
  if (name) {
    await page.request.get('/wp-login.php')
    const form = { log: name, pwd: wordpress.password, redirect_to: '/' }
    await page.request.post('/wp-login.php', { form })
  }
  return page
}

const screenshot = (page, name) =>
  process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true })

/** Publishes as the Author, whose HTML is sanitized, and gives the post's id. */
const publish = (content, more) =>
  wordpress.php(
    `wp_set_current_user(get_user_by('login', 'author')->ID);
    return wp_insert_post(wp_slash($input + ['post_status' => 'publish', 'post_title' => 'A post']));`,
    { post_content: content, ...more },
  )

async function visit(path) {
  await visitor.goto(typeof path === 'number' ? `/?p=${path}` : path)
  return visitor.innerText('main')
}

const scripts = () => visitor.locator('script[src*="/tilemark/"]').count()
const tiles = (label) => visitor.locator(`main [role=img][aria-label^="${label}" i]`).count()

beforeAll(async () => {
  wordpress = await startWordPress()
  browser = await launchChromium()
  ;[admin, author, visitor] = [await newUser('admin'), await newUser('author'), await newUser()]
})

afterEach(async ({ task }) => {
  if (task.result.state === 'fail') {
    for (const [name, page] of Object.entries({ admin, author, visitor })) await screenshot(page, `failure-${name}`)
  }
})

afterAll(async () => {
  await browser?.close()
  await wordpress?.close()
})

test('the zip installs and activates from the admin page', async () => {
  await admin.goto('/wp-admin/plugin-install.php?tab=upload')
  await admin.setInputFiles('#pluginzip', join(root, 'hosts/wordpress/dist/tilemark-wordpress.zip'))
  await admin.getByRole('button', { name: 'Install Now' }).click()
  await admin.getByRole('link', { name: 'Activate Plugin' }).click()
  expect(await admin.locator('tr.active[data-plugin^="tilemark/"]').innerText()).toMatch(/Settings[^]*Version \d+\.\d+/)
})

describe("an Author's post", () => {
  test('goes through the sanitizer', async () => {
    const post = await publish('<svg></svg>[mjt]5m[/mjt]')
    expect(await wordpress.php('return get_post($input)->post_content;', post)).toBe('[mjt]5m[/mjt]')
  })

  test("has the manual's example drawn", async () => {
    const [{ code }] = blocksOf('wordpress.md', 'The shortcode')
    expect(await visit(await publish(code))).toMatch(/1,000[^]*collect 1,500/)
    expect([await tiles('Red'), await unresolvedUses(visitor), await scripts()]).toEqual([1, [], 1])
    expect(await visitor.locator('.mjt-error').count()).toBe(0)
    await screenshot(visitor, 'post')
    await visitor.setViewportSize({ width: 360, height: 740 })
    expect(await sidewaysScroll(visitor)).toBe(0)
    await screenshot(visitor, 'post-phone')
    await visitor.setViewportSize({ width: 1200, height: 900 })
  })

  test.each([
    ['classic text', (text) => `${text}\n\n`],
    [
      'paragraph blocks',
      (text) => `<!-- wp:paragraph --><p>${text.replaceAll('\n', '<br>')}</p><!-- /wp:paragraph -->`,
    ],
    ['shortcode blocks', (text) => `<!-- wp:shortcode -->\n${text}\n<!-- /wp:shortcode -->`],
  ])('in %s, each lone shortcode gets the full view, and a false claim is marked', async (_, wrap) => {
    const bodies = [`${HAND} | ron=9p`, `${HAND}\nron: 9p\ndealer`, `<em>${HAND}</em>&nbsp;| ron=9p | expect=8,000`]
    const text = await visit(await publish(bodies.map((body) => wrap(`[mjt]${body}[/mjt]`)).join('')))
    expect(text).toMatch(/1,000[^]*1,500[^]*"expect=8,000" is false/)
    expect([await visitor.locator('main figure.mjt').count(), await visitor.locator('.mjt-error').count()]).toEqual([
      3, 1,
    ])
  })

  test('keeps its text as text', async () => {
    const caption = `"'a' -- &lt;img src=x onerror=alert(1)&gt; &amp;amp; :) &#91;gallery]"`
    const text = await visit(await publish(`[mjt]5'5"5p | caption=${caption}[/mjt]`))
    expect(text).toContain(`'a' -- <img src=x onerror=alert(1)> &amp; :) [gallery]`)
    expect(await visitor.locator('main img, .mjt-error').count()).toBe(0)
  })

  test.each(['[mjt]5m', '[mjt 5m]', '[mjt expect=8000]5m[/mjt]'])('says what to write for %s', async (slip) => {
    expect(await visit(await publish(`Before ${slip} after`))).toMatch(
      /Before mjt: Write .* between \[mjt\] and.* after/,
    )
  })

  test('may hold plain tags too, but its comments may not', async () => {
    const post = await publish(`Call {{#mjt: 1'11z | id=east}} and &lt;&lt;#mjt: 2z&gt;&gt;.`)
    const comment = { comment_post_ID: post, comment_content: '{{#mjt: 3z | id=east}}', comment_approved: 1 }
    await wordpress.php('wp_insert_comment($input);', comment)
    await visit(post)
    expect([await tiles('East'), await tiles('South'), await visitor.locator('.mjt-error').count()]).toEqual([1, 1, 0])
    expect(await visitor.innerText('body')).toContain('{{#mjt: 3z')
  })

  test('loads no script if it has no tiles, and neither does a list of excerpts', async () => {
    await visit(await publish('About mjt, with no tiles.'))
    expect(await scripts()).toBe(0)
    await publish('Throw [mjt]9s[/mjt] first.', { post_title: 'Excerpted' })
    expect(await visit('/?s=Excerpted')).toContain('Throw 9s first.')
    expect(await scripts()).toBe(0)
  })

  test('has names of its own in a list of whole posts', async () => {
    for (const option of ['', '| dealer']) {
      const content = `[mjt]${HAND} | ron=9p | id=pon ${option}[/mjt]\n\nPays [mjt]@pon | show=points[/mjt].`
      await publish(content, { tags_input: ['listed'] })
    }
    const list =
      '<!-- wp:query {"query":{"inherit":true}} --><main><!-- wp:post-template --><!-- wp:post-content /--><!-- /wp:post-template --></main><!-- /wp:query -->'
    await wordpress.php("file_put_contents(get_theme_file_path('templates/tag.html'), $input);", list)
    expect((await visit('/?tag=listed')).match(/Pays\s[\d,]+/g).sort()).toEqual(['Pays 1,000', 'Pays 1,500'])
    expect(await visitor.locator('.mjt-error').count()).toBe(0)
  })
})

describe('in the block editor, an Author', () => {
  const CAPTION = 'a <b> &amp; [gallery]'
  const block = () => author.locator('.wp-block-tilemark-hand')
  const field = () => author.getByLabel('Tiles and options')
  let post

  test('sees a false claim while typing, and mends it', async () => {
    const content =
      '<!-- wp:paragraph --><p>Pays [mjt]@pon | dealer | expect=1,000[/mjt], not {{mjt|5m}}, [mjt 6m] or {{#mjt: 7m</p><!-- /wp:paragraph -->'
    post = await publish(content)
    const preferences = { 'core/edit-post': { welcomeGuide: false }, _modified: new Date().toISOString() }
    await wordpress.php(
      "update_user_meta(get_user_by('login', 'author')->ID, 'wp_persisted_preferences', $input);",
      preferences,
    )
    await author.goto(`/wp-admin/post.php?action=edit&post=${post}`)
    await author.getByText('Pays [mjt]').click()
    await author.keyboard.press('End')
    await author.keyboard.press('Enter')
    await author.keyboard.type('/mahjong')
    await author.getByRole('option', { name: 'Mahjong hand' }).click()
    await field().fill(`${HAND}\nron: 9p\nid: pon\ncaption: "${CAPTION}"\n`)
    await field().pressSequentially('expect: 8000')
    const problem = block().locator('.tilemark-advice', { hasText: /8000" is false/ })
    expect((await problem.boundingBox()).y).toBeLessThan(600)
    expect(await unresolvedUses(author)).toEqual([])
    await screenshot(author, 'editor-false-claim')

    await block().getByRole('button', { name: /1,000/ }).click()
    await block().locator('.tilemark-advice').waitFor({ state: 'detached' })
    expect(await field().inputValue()).toMatch(/expect: .*1,000$/)
  })

  test("is told on saving of a shortcode's false claim, and of three slips", async () => {
    await author.getByRole('button', { name: 'Update', exact: true }).click()
    await author.locator('.components-snackbar').getByText('Post updated').waitFor()
    expect(await author.innerText('.components-notice')).toMatch(/this post: 4\..*"expect=1,000" is false.*1,500/)
    await screenshot(author, 'editor-saved')
  })

  test('finds the block as it was, in the editor and on the page', async () => {
    const typed = await field().inputValue()
    await author.reload()
    expect(await field().inputValue()).toBe(typed)
    expect(await visit(post)).toContain(CAPTION)
    expect(await visitor.innerText('.wp-block-tilemark-hand')).toContain('1,000')
    expect(await visitor.innerText('mjt-hand .mjt-error')).toContain('1,500')
    await screenshot(visitor, 'block')
  })
})

describe('the settings page', () => {
  const PAGE = '/wp-admin/options-general.php?page=tilemark'
  async function save(notice) {
    await admin.getByRole('button', { name: 'Save Changes' }).click()
    await admin.getByText(notice).waitFor()
  }

  test('is closed to an Author', async () => {
    expect((await author.request.get(PAGE)).status()).toBe(403)
  })

  test('changes the rules and the size, on the page and in the editor', async () => {
    const stored = `<div class="wp-block-tilemark-hand"><pre class="mjt">${OPEN_TANYAO} | expect=1,000</pre></div>`
    const post = await publish(`<!-- wp:tilemark/hand -->${stored}<!-- /wp:tilemark/hand -->`)
    expect(await visit(post)).not.toContain('is false')
    await admin.goto(PAGE)
    await admin.getByLabel('Tile size').fill('20')
    await admin.getByText('House rules').click()
    await admin.getByLabel('Open tanyao').selectOption('No')
    await save('Settings saved')
    await screenshot(admin, 'settings')

    expect(await visit(post)).toContain('is false')
    expect((await visitor.locator('main .mjt-tiles').first().boundingBox()).height).toBeCloseTo(20, -1)
    await author.goto(`/wp-admin/post.php?action=edit&post=${post}`)
    expect(await author.innerText('.tilemark-advice')).toContain('is false')
  })

  test('refuses a value that the form does not offer, and keeps the old one', async () => {
    await admin.$eval('#tilemark-size', (input) => Object.assign(input, { type: 'text', value: '"><b>' }))
    await save('was not changed')
    expect(await admin.getByLabel('Tile size').inputValue()).toBe('20')
  })

  test("the language is the site's, unless it is set", async () => {
    const post = await publish(`[mjt]${HAND} | ron=9p[/mjt]`)
    await wordpress.php(`$GLOBALS['wpdb']->replace('wp_options', ['option_name' => 'WPLANG', 'option_value' => 'ja']);`)
    expect(await visit(post)).toContain('30符')
    await author.reload()
    expect(await author.innerText('.tilemark-preview')).toContain('場')
    await admin.getByLabel('Language').selectOption('en')
    await save('Settings saved')
    expect(await visit(post)).toContain('30 fu')
  })
})

test('nothing of ours made PHP or the browser complain, or asked another host', () => {
  expect(wordpress.log()).not.toMatch(/plugins\/tilemark|Tilemark/)
  expect([pageErrors.filter((stack) => stack.includes('/plugins/tilemark/')), elsewhere]).toEqual([[], []])
})

test('deleting the plugin removes its settings', async () => {
  const read = "return get_option('tilemark_settings');"
  expect(await wordpress.php(read)).toMatchObject({ size: '20' })
  await wordpress.php("require ABSPATH . 'wp-admin/includes/plugin.php'; uninstall_plugin('tilemark/tilemark.php');")
  expect(await wordpress.php(read)).toBe(false)
})
