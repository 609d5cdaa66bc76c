// Everything round a post's own page: lists, titles, feeds, widgets, embeds, the REST API and a network.
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { launchChromium, sidewaysScroll } from './support/chromium.js'
import { startWordPress, VERSIONS } from './support/wordpress.js'
import {
  drawnText,
  handBlock,
  newUser,
  openEditor,
  paragraph,
  PLUGIN_ZIP,
  screenshot,
  untilSaved,
} from './support/wordpress-users.js'

// A pon of green dragons is 1 han 30 fu: 1,000 points, or 1,500 for the dealer, or 2,000 with a dora.
const HAND = "345m78p22456s 6'66z"
const PROBLEM = '123456m789p2399s3z'
const LEAK = /answer ?[=:]|show=|value=|ron ?[=:]|\[\/?mjt|#mjt|@q/
const words = (count) => 'word '.repeat(count)

const POSTS = {
  values: {
    post_title: `Pon [mjt]6'66z[/mjt] for {{#mjt: @q | show=points}}`,
    post_content: [
      paragraph('It is worth [mjt]value=1 han 30 fu | show=points[/mjt] or so.'),
      paragraph('The dealer gets &lt;&lt;#mjt: @q | <em>dealer</em> | show=points>> here.'),
      `<!-- wp:shortcode -->\n[mjt]${PROBLEM} | answer=3z[/mjt]\n<!-- /wp:shortcode -->`,
      '<!-- wp:more --><!--more--><!-- /wp:more -->',
      handBlock(`${HAND}\nron: 9p\nid: q`),
    ].join('\n\n'),
  },
  byHand: {
    post_excerpt: 'With a dora it is [mjt]@q | show=points[/mjt] or so.',
    post_content:
      paragraph(`Take [mjt]${HAND} | ron=9p | dora=3m | id=q[/mjt]. That pays {{#mjt: @q | show=points}} here.`) +
      paragraph('Odds of [mjt]123456m789p2399s7z | turn=3 | cut=7z | show=win-chance[/mjt].'),
  },
  onlyBlock: { post_title: 'Only a block', post_content: handBlock('123456m789p2399s4z\nanswer: 4z') },
  long: { post_content: paragraph(`${words(54)}{{#mjt: 123m 456p 7'77z | caption=A pon}} ${words(9)}`) },
}

let browser
beforeAll(async () => void (browser = await launchChromium()))
afterAll(() => browser?.close())

describe.each(VERSIONS)('on the %s WordPress', (version) => {
  const faults = []
  const ids = {}
  let wordpress, admin, visitor

  const visit = async (path) => (await visitor.goto(path), drawnText(visitor, 'body'))
  const download = async (path) => (await visitor.request.get(path)).text()
  const rest = async (id) => JSON.parse(await download(`/?rest_route=/wp/v2/posts/${id}`))
  const excerptOf = (id) => wordpress.php('return html_entity_decode(get_the_excerpt($input), ENT_QUOTES);', id)
  const errors = () => visitor.locator('.mjt-error:visible').count()

  async function saveInEditor(id) {
    await openEditor(admin, id)
    await untilSaved(admin, () =>
      admin.evaluate(() => {
        const editor = window.wp.data.dispatch('core/editor')
        editor.editPost({ ping_status: 'closed' })
        editor.savePost()
      }),
    )
  }

  beforeAll(async () => {
    wordpress = await startWordPress(version)
    await wordpress.php(
      `require ABSPATH . 'wp-admin/includes/admin.php';
      WP_Filesystem();
      unzip_file($input, WP_PLUGIN_DIR);
      activate_plugin('tilemark/tilemark.php');
      wp_delete_post(1, true);`,
      PLUGIN_ZIP,
    )
    admin = await newUser(browser, wordpress, 'admin', faults)
    visitor = await newUser(browser, wordpress, undefined, faults)
    for (const [name, post] of Object.entries(POSTS)) ids[name] = await wordpress.publish('', post)
    for (const id of [ids.values, ids.byHand]) await saveInEditor(id)
  })
  afterAll(() => Promise.all([admin?.close(), visitor?.close(), wordpress?.close()]))

  describe.each(['block', 'classic'])('with a %s theme', (theme) => {
    beforeAll(() => wordpress.useTheme(theme))

    test.each(['/', '/?s=o', '/?author=2'])('%s has results or tiles, and no option', async (path) => {
      const text = await visit(path)
      expect(text).toContain("Pon 6'66z for 1,000")
      expect(text).toMatch(/worth 1,000 or so\.\s+The dealer gets 1,500 here/)
      expect(text).toMatch(/dora it is 2,000 or so|That pays 2,000 here/)
      expect(text).not.toMatch(LEAK)
      expect(await errors()).toBe(0)
      if (path === '/') await screenshot(visitor, `home-${version}-${theme}`)
    })

    test('whole posts in a list keep their names, also those after "Read more" and in a post shown twice', async () => {
      const list = `<!-- wp:query {"query":{"perPage":9,"postType":"post"}} --><div class="wp-block-query"><!-- wp:post-template --><!-- wp:post-content /--><!-- /wp:post-template --></div><!-- /wp:query -->`
      const latest = '<!-- wp:latest-posts {"displayPostContent":true,"displayPostContentRadio":"full_post"} /-->'
      const own = paragraph(`[mjt]${HAND} | ron=9p | dora=2s | id=q[/mjt] has [mjt]@q | show=han[/mjt].`)
      const page = await wordpress.publish(own + list + list + latest, { post_type: 'page' })
      const text = await visit(`/?page_id=${page}`)
      expect(text).toContain('has 3 han.')
      expect(
        text
          .match(/(?<=dealer gets |That pays )\S+/g)
          .sort()
          .join(' '),
      ).toBe('1,500 1,500 1,500 2,000 2,000 2,000')
      expect(await errors()).toBe(0)
      await visitor.setViewportSize({ width: 360, height: 740 })
      expect(await sidewaysScroll(visitor)).toBe(0)
      await visitor.setViewportSize({ width: 1200, height: 900 })
      await wordpress.php('wp_delete_post($input, true);', page)
    })

    test('posts that are loaded later are drawn by the site’s settings, on a page that had no tiles', async () => {
      await wordpress.php("update_option('tilemark_settings', ['size' => '20']);")
      await visit('/?page_id=2')
      expect(await visitor.locator('script[src*="/tilemark/"]').count()).toBe(0)
      for (const [id, sentence] of [
        [ids.byHand, 'That pays'],
        [ids.values, 'The dealer gets'],
      ]) {
        const { content } = await rest(id)
        await visitor.$eval('main', (main, html) => main.insertAdjacentHTML('beforeend', html), content.rendered)
        await visitor.locator('p', { hasText: sentence }).locator('.mjt-value').waitFor()
      }
      expect(await visitor.innerText('main')).toMatch(/That pays 2,000[^]*dealer gets 1,500/)
      expect((await visitor.locator('.mjt-tiles').first().boundingBox()).height).toBeCloseTo(20, -1)
      expect(await errors()).toBe(0)
      await wordpress.php("delete_option('tilemark_settings');")
    })
  })

  test('a list of excerpts loads no script', async () => {
    expect(await visit('/')).toContain('123456m789p2399s4z')
    expect(await visitor.locator('script[src*="/tilemark/"]').count()).toBe(0)
  })

  test('widgets are drawn, list posts in words, and share no name with a post', async () => {
    await wordpress.php(
      `update_option('widget_block', array_map(fn ($content) => ['content' => $content], [2 => $input[0], $input[1]]));
      update_option('widget_text', [2 => ['text' => $input[2], 'filter' => true, 'visual' => true]]);
      update_option('sidebars_widgets', ['sidebar-1' => ['block-2', 'block-3', 'text-2'], 'array_version' => 3]);`,
      [
        handBlock(`${HAND}\nron: 9p\ndora: 2s\nid: q`),
        '<!-- wp:latest-posts {"displayPostContent":true} /-->',
        'Ours has [mjt]@q | show=han[/mjt].',
      ],
    )
    expect(await visit(`/?p=${ids.byHand}`)).toContain('That pays 2,000')
    const widgets = await visitor.innerText('.widget-area')
    expect(widgets).toMatch(/dealer gets 1,500[^]*Ours has 3 han/)
    expect(widgets).toContain('dora it is 2,000')
    expect(widgets).not.toMatch(LEAK)
    expect(await errors()).toBe(0)
  })

  test.each(['rss2', 'atom'])('the %s feed has results or tiles, and no option', async (feed) => {
    const xml = await download(`/?feed=${feed}`)
    expect(xml).toMatch(/Odds of [\d.]+%/)
    expect(xml).toContain('That pays 2,000 here.</p>')
    expect(xml).toMatch(/Pon 6&#0?39;66z for 1,000/)
    expect(xml).toContain('<p>123456m789p2399s4z</p>')
    expect(xml).not.toMatch(LEAK)
    expect(xml).not.toContain('mjt-hand')
  })

  test('so do an embed, the title of the page, its address and the REST API', async () => {
    const embed = await visit(`/?p=${ids.values}&embed=true`)
    expect(embed).toMatch(/Pon 6'66z for 1,000[^]*dealer gets 1,500/)
    await visit(`/?p=${ids.values}`)
    expect(await visitor.title()).toMatch(/^Pon 6'66z for 1,000/)
    const { title, excerpt, content, slug } = await rest(ids.values)
    const shown = [title, excerpt, content].map(({ rendered }) => rendered.replace(/<[^>]*>/g, ''))
    expect(shown[1]).toContain(`${PROBLEM} what would you discard?`)
    for (const text of shown) expect(text).toContain('1,000')
    expect([embed, ...shown].join()).not.toMatch(LEAK)
    expect(slug).toMatch(/^pon-666z-for/)
    expect(slug).not.toMatch(/mjt|show/)
  })

  test('a post that is only a block has an excerpt, and no cut falls within a tag', async () => {
    expect(await excerptOf(ids.onlyBlock)).toBe('123456m789p2399s4z')
    expect(await excerptOf(ids.long)).toMatch(/^(word ){54}123m 456p 7'77z\W*(<a|$)/)
    const inCharacters = `add_filter('gettext_with_context', fn ($text) => $text === 'words' ? 'characters_excluding_spaces' : $text);
      $GLOBALS['wp_locale']->word_count_type = 'characters_excluding_spaces';
      return html_entity_decode(wp_trim_words($input, 5), ENT_QUOTES);`
    expect(await wordpress.php(inCharacters, "これは[mjt]123m 7'77z | dora=1m[/mjt]です。")).toBe("これは123m 7'77z…")
  })

  test.each([
    ['a forgotten separator', '[mjt]123m answer=3z[/mjt].', '123m.'],
    ['full-width signs', '{{＃mjt：123m｜answer＝3z}}.', '123m.'],
    ['a fence', '<pre><code class="language-mjt">123m\nanswer: 3z</code></pre>', '123m'],
    ['quotes in a caption', '«#mjt: 123m | caption=«a» | answer=3z».', '123m.'],
    ['a forgotten [/mjt]', 'A [mjt]123m | answer=3z, and\n\nB [mjt]5m[/mjt].', 'A 123m … B 5m.'],
    ['a forgotten }}', 'A {{#mjt: 123m | answer=3z\n\nB', 'A 123m … B'],
    ['an attribute', '[mjt answer=3z]123m[/mjt].', '123m.'],
    ['code', '<code>[mjt]5m | 40px[/mjt]</code>', '[mjt]5m | 40px[/mjt]'],
    ['doubled brackets in code', '<code>[[mjt]5m | 40px[/mjt]]</code>', '[mjt]5m | 40px[/mjt]'],
    ['doubled brackets', '[[mjt]5m | 40px[/mjt]]', '[mjt]5m | 40px[/mjt]'],
  ])('an excerpt is right with %s', async (_, content, excerpt) => {
    expect(await excerptOf(await wordpress.publish(content, { post_status: 'draft' }))).toBe(excerpt)
  })

  describe('stored text', () => {
    const update = (fields) => wordpress.php('wp_update_post(wp_slash($input));', fields)

    test('is not shown under other rules', async () => {
      await wordpress.php("update_option('tilemark_settings', ['rules' => 'ema-2016']);")
      expect(await excerptOf(ids.values)).toContain('worth … or so')
      await wordpress.php("delete_option('tilemark_settings');")
    })

    test('outlives a change to the prose, but not to a tag that it rests on', async () => {
      const edited = POSTS.values.post_content.replace('It is', 'This is')
      await update({ ID: ids.values, post_content: edited })
      expect(await excerptOf(ids.values)).toContain('This is worth 1,000 or so. The dealer gets 1,500 here.')
      await update({ ID: ids.values, post_content: edited.replace('ron: 9p', 'ron: 9p\ndora: 3m') })
      expect(await excerptOf(ids.values)).toContain('This is worth 1,000 or so. The dealer gets … here.')
    })

    test('follows a reusable block, until that is changed', async () => {
      const hand = `${HAND}\nron: 9p\nid: q`
      const pattern = await wordpress.publish(handBlock(hand), { post_type: 'wp_block' })
      const post = await wordpress.publish(
        `${paragraph('Pays [mjt]@q | show=points[/mjt].')}<!-- wp:block {"ref":${pattern}} /-->`,
      )
      await saveInEditor(post)
      expect(await excerptOf(post)).toBe('Pays 1,000.')
      await update({ ID: pattern, post_content: handBlock(`${hand}\ndealer`) })
      expect(await excerptOf(post)).toBe('Pays ….')
    })

    test('stays text, whatever is in the database', async () => {
      const text = '<img src=x> "]]> [gallery] {{#mjt: @q | show=points}}'
      const spoil = `$meta = get_post_meta($input[0], '_tilemark_texts', true);
        $meta['texts'] = array_map(fn () => $input[1], $meta['texts']);
        update_post_meta($input[0], '_tilemark_texts', $meta);`
      await wordpress.php(spoil, [ids.byHand, text])
      expect(await visit(`/?p=${ids.byHand}&embed=true`)).toContain(`it is ${text} or so`)
      expect(await download('/?feed=rss2')).not.toMatch(/<img src=x|"\]\]> /)
      await wordpress.php(spoil, [ids.byHand, ['no text']])
      expect(await excerptOf(ids.byHand)).toBe('With a dora it is … or so.')
      await wordpress.php("update_post_meta($input, '_tilemark_texts', new stdClass());", ids.byHand)
      expect(await excerptOf(ids.byHand)).toBe('With a dora it is … or so.')
    })
  })

  // WordPress has taken a port in a network's address since 6.6.
  test.runIf(version === 'current')(
    'each site of a network has its settings, and deleting the plugin cleans all',
    async () => {
      await wordpress.makeNetwork()
      const leftOnEachSite = `return array_map(function ($site) {
        switch_to_blog($site->id);
        return [get_option('tilemark_settings'), count(get_posts(['meta_key' => '_tilemark_texts'])) > 0];
      }, get_sites());`
      await wordpress.php(
        `update_site_option('active_sitewide_plugins', ['tilemark/tilemark.php' => time()]);
      update_option('tilemark_settings', ['size' => '20']);
      switch_to_blog(wp_insert_site(['domain' => DOMAIN_CURRENT_SITE, 'path' => '/club/']));
      update_option('tilemark_settings', ['size' => '30']);
      update_post_meta(1, '_tilemark_texts', ['texts' => []]);
      wp_update_post(['ID' => 1, 'post_content' => '[mjt]5m[/mjt]']);`,
      )
      expect(await download('/club/?p=1')).toMatch(/<mjt-hand [^>]*body="5m"[^]*<script[^>]* data-size="30px"/)
      expect(await wordpress.php(leftOnEachSite)).toEqual([
        [{ size: '20' }, true],
        [{ size: '30' }, true],
      ])
      await wordpress.php(
        "require_once ABSPATH . 'wp-admin/includes/plugin.php'; uninstall_plugin('tilemark/tilemark.php');",
      )
      expect(await wordpress.php(leftOnEachSite)).toEqual([
        [false, false],
        [false, false],
      ])
    },
  )

  test('nothing of ours made PHP or the browser complain, or asked another host', () => {
    expect(wordpress.log()).not.toMatch(/plugins\/tilemark|Tilemark/)
    expect(faults).toEqual([])
  })
})
