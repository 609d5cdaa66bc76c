// People at a WordPress site. With SCREENSHOTS set to a folder, `screenshot` saves pictures there.
import { join } from 'node:path'
import { untilDrawn } from './chromium.js'
import { root } from './tarballs.js'

export const PLUGIN_ZIP = join(root, 'hosts/wordpress/dist/tilemark-wordpress.zip')

export const paragraph = (html) => `<!-- wp:paragraph --><p>${html}</p><!-- /wp:paragraph -->`
export const handBlock = (body) =>
  `<!-- wp:tilemark/hand --><div class="wp-block-tilemark-hand"><pre class="mjt">${body}</pre></div><!-- /wp:tilemark/hand -->`

/** A page for a user, or with no name for a visitor. Our uncaught errors, and requests to other hosts, go in `faults`. */
export async function newUser(browser, wordpress, name, faults) {
  const page = await browser.newPage({ baseURL: wordpress.url, viewport: { width: 1200, height: 900 } })
  page.setDefaultTimeout(90_000)
  page.on('pageerror', ({ stack }) => stack?.includes('/plugins/tilemark/') && faults.push(stack))
  await page.route(
    (url) => url.origin !== wordpress.url,
    (route) => (faults.push(route.request().url()), route.abort()),
  )
  page.on('dialog', (dialog) => dialog.accept())
  if (name) {
    await page.request.get('/wp-login.php')
    await page.request.post('/wp-login.php', { form: { log: name, pwd: wordpress.password, redirect_to: '/' } })
  }
  return page
}

/** The text that a reader sees in an element, once the script has drawn all that it found. */
export async function drawnText(page, selector) {
  await untilDrawn(page)
  return page.innerText(selector)
}

/** Opens a post in the block editor, and gives what holds its blocks: the page, or in later versions a frame. */
export async function openEditor(page, post) {
  await page.goto(`/wp-admin/post.php?action=edit&post=${post}`)
  const frame = 'iframe[name=editor-canvas]'
  await page.locator(`${frame}, .is-root-container`).first().waitFor()
  return (await page.locator(frame).count()) ? page.frameLocator(frame) : page
}

/** Does what `act` does, and waits until the editor has saved the post. */
export async function untilSaved(page, act) {
  const isSave = (response) => response.request().postData()?.includes('tilemark_texts')
  await Promise.all([page.waitForResponse(isSave), act()])
  await page.waitForFunction(() => !window.wp.data.select('core/editor').isSavingPost())
}

export const screenshot = (page, name) =>
  process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true })
