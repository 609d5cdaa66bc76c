import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { vi } from 'vitest'
import { freePort } from './server.js'

const MEDIAWIKI = process.env.MEDIAWIKI ?? '/usr/share/mediawiki'

/**
 * Installs Debian's MediaWiki on SQLite in a temporary folder, and serves it on loopback.
 * `settings` is PHP for the end of LocalSettings.php, and `files` maps more URL paths to files on disk.
 * `path` is a folder to add to the server's PATH.
 */
export async function startMediaWiki({ settings = '', files = {}, path } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'tilemark-wiki-'))
  const host = `127.0.0.1:${await freePort()}`
  const url = `http://${host}`
  const config = join(folder, 'LocalSettings.php')
  const env = { ...process.env, MW_CONFIG_FILE: config, ...(path && { PATH: `${path}:${process.env.PATH}` }) }
  const maintain = (script, args, input) =>
    execFileSync('php', [join(MEDIAWIKI, 'maintenance', script), ...args], { env, input, encoding: 'utf8' })

  const options = { dbtype: 'sqlite', dbpath: folder, confpath: folder, server: url, scriptpath: '', skins: 'Vector' }
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`)
  maintain('install.php', [...flags, `--pass=${crypto.randomUUID()}`, 'Test wiki', 'Admin'])
  appendFileSync(
    config,
    `\n$wgCacheDirectory = '${folder}';\n$wgDebugLogGroups = [];\n$wgDBerrorLog = false;\n${settings}\n`,
  )

  const router = join(folder, 'router.php')
  writeFileSync(join(folder, 'files.json'), JSON.stringify(files))
  writeFileSync(
    router,
    `<?php
    if ($_SERVER['REQUEST_URI'] === '/favicon.ico') return http_response_code(204);
    $extraFile = json_decode(file_get_contents(__DIR__ . '/files.json'), true)[strtok($_SERVER['REQUEST_URI'], '?')] ?? null;
    if (!$extraFile) return false;
    header('Content-Type: text/javascript');
    readfile($extraFile);`,
  )
  const server = spawn('php', ['-S', host, '-t', MEDIAWIKI, router], { env, stdio: 'ignore' })
  const exited = once(server, 'exit')
  await vi.waitFor(() => fetch(`${url}/favicon.ico`), { timeout: 60_000 })

  return {
    url,
    pageUrl: (title) => `${url}/index.php?title=${encodeURIComponent(title)}`,
    maintain,
    save: (title, text) => maintain('edit.php', ['--user=Admin', title], text),
    async close() {
      server.kill()
      await exited
      rmSync(folder, { recursive: true, force: true })
    },
  }
}

/** The faces drawn under an element, such as `1m 2m-side`. */
export async function tilesIn(page, selector) {
  const faces = await page.$$eval(`${selector} use`, (uses) =>
    uses.map((use) => use.href.baseVal.slice('#mjt-'.length)),
  )
  return faces.join(' ')
}
