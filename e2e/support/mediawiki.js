import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { join } from 'node:path'
import { vi } from 'vitest'
import { freePort } from './server.js'

/** Where `.ci/run` unpacks it. Set MEDIAWIKI to a folder to test another version. */
const UNPACKED = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'tilemark/mediawiki')
const MEDIAWIKI = process.env.MEDIAWIKI ?? join(UNPACKED, 'usr/share/mediawiki')

export const PARSERS = ['the legacy parser', 'Parsoid']

/** PHP for LocalSettings.php. Each value of the state has its own parser cache, so a second visit comes from there. */
const SETTINGS = `
  $wgCacheDirectory = __DIR__;
  $wgDebugLogGroups = array_fill_keys(['error', 'exception', 'deprecated'], __DIR__ . '/errors.log');
  $wgDBerrorLog = false;
  $wgDevelopmentWarnings = true;
  $wgRateLimits = [];
  $wgJobRunRate = 0;
  $wgParserCacheType = CACHE_DB;
  $wgRenderHashAppend = md5_file(__DIR__ . '/state.json');
  $state = json_decode(file_get_contents(__DIR__ . '/state.json'));
  $wgHooks['ParserOptionsRegister'][] = function (&$defaults) use ($state) {
    $defaults['useParsoid'] = $state->parser === 'Parsoid';
  };`

/**
 * Installs MediaWiki on SQLite in a temporary folder, and serves it on loopback.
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
    execFileSync('php', [join(MEDIAWIKI, 'maintenance/run.php'), script, ...args], { env, input, encoding: 'utf8' })

  const options = {
    dbtype: 'sqlite',
    dbpath: folder,
    confpath: folder,
    server: url,
    scriptpath: '',
    skins: 'Vector,Timeless',
  }
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`)
  maintain('install', [...flags, `--pass=${crypto.randomUUID()}`, 'Test wiki', 'Admin'])
  appendFileSync(config, `${SETTINGS}\n${settings}\n`)
  // As JSON, since PHP would go on using its cached copy of a file of code.
  const setState = (state) =>
    writeFileSync(join(folder, 'state.json'), JSON.stringify({ parser: PARSERS[0], ...state }))
  setState({})
  writeFileSync(join(folder, 'errors.log'), '')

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
    /** Sets the `parser`, and whatever else the settings read from `$state`. */
    setState,
    /** PHP's warnings and MediaWiki's deprecations that name a file of ours. */
    errors: () => readFileSync(join(folder, 'errors.log'), 'utf8').match(/^.*Tilemark.*$/gm) ?? [],
    sourceOf: async (title) => (await fetch(`${url}/index.php?action=raw&title=${encodeURIComponent(title)}`)).text(),
    save: (title, text) => maintain('edit', ['--user=Admin', title], text),
    async close() {
      server.kill()
      await exited
      rmSync(folder, { recursive: true, force: true })
    },
  }
}

/** The faces drawn under an element, such as `1m 2m-side`. */
export async function tilesIn(page, selector) {
  const faces = await page.$$eval(`${selector} .mjt-tiles use`, (uses) =>
    uses.map((use) => use.href.baseVal.slice('#mjt-'.length)),
  )
  return faces.join(' ')
}
