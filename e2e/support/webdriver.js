// Firefox and WebKit, as Debian builds them. Playwright drives only its own builds, so these are driven by WebDriver.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { inject, vi } from 'vitest'
import { freePort, serveFiles } from './server.js'

/** Where `.ci/run` installs it. */
const GECKODRIVER = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'tilemark/drivers/bin/geckodriver')
/** The field in which WebDriver gives an element's id. */
const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf'

const ENGINES = {
  Firefox: {
    command: (port) => [GECKODRIVER, `--port=${port}`, '--websocket-port=0'],
    capabilities: (proxy) => ({
      // Firefox calls its makers' services as it starts. A proxy that answers nothing keeps it on this machine.
      proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy },
      'moz:firefoxOptions': { binary: '/usr/lib/firefox-esr/firefox-esr', args: ['-headless'] },
    }),
  },
  WebKit: {
    command: (port) => ['xvfb-run', '-a', '-s', '-screen 0 1400x1200x24 -fbdir .', 'WebKitWebDriver', `--port=${port}`],
    capabilities: () => ({}),
    // With no GPU, this driver's own screenshots are black. The display's pixels are in a file in the home folder.
    async screenshot(selector, evaluate, home) {
      const area = await evaluate((selector) => {
        const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect()
        return [screenX + x, screenY + outerHeight - innerHeight + y, width, Math.min(height, innerHeight - y)]
      }, selector)
      const command = `xwdtopnm Xvfb_screen0 | pamcut ${area.map(Math.round).join(' ')} | pnmtopng`
      return execFileSync('sh', ['-c', command], { cwd: home, stdio: 'pipe' })
    },
  },
}

export const ENGINE_NAMES = Object.keys(ENGINES)

export async function launch(name) {
  const engine = ENGINES[name]
  const [port, proxy] = [await freePort(), await serveFiles({})]
  const [program, ...args] = engine.command(port)
  const home = mkdtempSync(join(inject('runFolder'), 'home-'))
  const env = { ...process.env, HOME: home, WEBKIT_DISABLE_COMPOSITING_MODE: '1' }
  // A group of its own, so that the display and the browser end with the driver.
  const driver = spawn(program, args, { cwd: home, env, stdio: 'ignore', detached: true })
  await once(driver, 'spawn')
  const stop = () => (process.kill(-driver.pid), proxy.close())

  async function send(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`${name}, ${path}: ${value.error}: ${value.message}`)
    return value
  }

  let session
  try {
    await vi.waitFor(() => send('/status'), { timeout: 60_000, interval: 200 })
    const alwaysMatch = { ...engine.capabilities(`127.0.0.1:${proxy.port}`), timeouts: { implicit: 30_000 } }
    session = `/session/${(await send('/session', { capabilities: { alwaysMatch } })).sessionId}`
    await send(`${session}/window/rect`, { width: 1360, height: 1100 })
  } catch (error) {
    await stop()
    throw error
  }

  /** Waits for an element, and gives its address. */
  async function find(selector) {
    return `${session}/element/${(await send(`${session}/element`, { using: 'css selector', value: selector }))[ELEMENT]}`
  }
  /** As Playwright's: runs a function in the page with one argument, and waits for its result. */
  function evaluate(run, argument = null) {
    return send(`${session}/execute/sync`, { script: `return (${run})(arguments[0])`, args: [argument] })
  }
  return {
    goto: (url) => send(`${session}/url`, { url }),
    evaluate,
    click: async (selector) => send(`${await find(selector)}/click`, {}),
    screenshot: async (selector) =>
      engine.screenshot?.(selector, evaluate, home) ??
      Buffer.from(await send(`${await find(selector)}/screenshot`), 'base64'),
    close: () => send(session, undefined, 'DELETE').finally(stop),
  }
}
