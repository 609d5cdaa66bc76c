import { execFile, spawnSync } from 'node:child_process'
import { existsSync, readFileSync, renameSync } from 'node:fs'
import { extname, join } from 'node:path'
import { promisify } from 'node:util'
import axe from 'axe-core'
import { afterAll, beforeAll, inject, onTestFinished } from 'vitest'
import { launchChromium, openPage } from './chromium.js'
import { serveFolder } from './server.js'
import { root, userEnv } from './tarballs.js'

/** The site is built for a folder of its host, which shows up any address that forgets the base. */
const BASE = '/tilemark/'
export const PHONE = { width: 360, height: 740 }
export const DESKTOP = { width: 1360, height: 860 }

export function buildSite(source, outDir) {
  const vitepress = join(source, 'node_modules/vitepress/bin/vitepress.js')
  const options = { cwd: source, env: { ...userEnv(), SITE_BASE: BASE } }
  return promisify(execFile)(process.execPath, [vitepress, 'build', '--outDir', outDir], options)
}

/** For a test file: the site, built once a run, on a server and in Chromium. */
export function useSite() {
  let server, browser
  const site = {
    /** A blank page, with its lists of problems and requests. */
    newPage: (options) => openPage(browser, { viewport: DESKTOP, ...options }),
    /** Loads a page of the site, and waits until Vue has taken it over. */
    async load(page, path) {
      await page.goto(new URL(path, site.url).href)
      await page.waitForFunction(() => document.querySelector('#app').__vue_app__)
      if (path.startsWith('playground')) await page.locator('.cm-editor').waitFor()
    },
    /** Loads it in a new page, which is closed after the test. */
    async open(path, options) {
      const opened = await site.newPage(options)
      onTestFinished(() => opened.page.close())
      await site.load(opened.page, path)
      return opened
    },
    /** Whether an address on the site's host leads to a file, and its `#` to an element. */
    serves(link) {
      const { pathname, hash } = new URL(link)
      const ending = pathname.endsWith('/') ? 'index.html' : extname(pathname) ? '' : '.html'
      const file = join(site.folder, pathname.slice(BASE.length) + ending)
      if (!pathname.startsWith(BASE) || !existsSync(file)) return false
      return hash === '' || readFileSync(file, 'utf8').includes(` id="${decodeURIComponent(hash.slice(1))}"`)
    },
  }
  beforeAll(async () => {
    const host = join(inject('runFolder'), 'site')
    site.folder = join(host, BASE)
    if (!existsSync(site.folder)) {
      await buildSite(join(root, 'apps/docs'), join(host, 'building'))
      renameSync(join(host, 'building'), site.folder)
    }
    server = await serveFolder(host, { isFinal: true })
    browser = await launchChromium()
    site.url = server.url + BASE
  })
  afterAll(() => Promise.all([browser?.close(), server?.close()]))
  return site
}

/** What axe-core finds serious or critical, a line for each element. `include` is a selector of what to judge. */
export async function seriousFindings(page, { include = 'html', ...options } = {}) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source)
  return page.evaluate(
    async ({ include, options }) => {
      // A colour halfway through a transition is nobody's choice.
      for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish()
      const { violations } = await window.axe.run(
        { include, exclude: ['.mjt-sprite *'] },
        { resultTypes: ['violations'], ...options },
      )
      return violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`))
    },
    { include, options },
  )
}

/** What the command line prints, for the site to agree with. */
export function mjt(args, input) {
  const bin = join(root, 'packages/cli/bin/mjt.js')
  return spawnSync(process.execPath, [bin, ...args], { input, encoding: 'utf8' }).stdout
}
