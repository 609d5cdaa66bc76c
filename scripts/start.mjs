import { spawnSync } from 'node:child_process'
import { existsSync, statSync } from 'node:fs'
import { join, parse, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { root } from './pnpm.mjs'

/** `npm start -- [FILE] [FLAGS]`: renders the file, or the example, into out/ and says where the page is. */
export function renderPage(args) {
  // npm runs a script in the package's folder, but the user's paths are from where they stood.
  const cwd = process.env.INIT_CWD ?? process.cwd()
  const named = args[0] !== undefined && !args[0].startsWith('-')
  const [file, ...flags] = named ? args : [join(root, 'examples', 'yakuhai.md'), ...args]
  const source = resolve(cwd, file)
  const folder = existsSync(source) && statSync(source).isDirectory()
  const page = join(root, 'out', folder ? parse(source).base : `${parse(source).name}.html`)

  const mjt = join(root, 'packages', 'cli', 'bin', 'mjt.js')
  const { status } = spawnSync(process.execPath, [mjt, 'render', file, '-o', page, ...flags], { cwd, stdio: 'inherit' })
  const elsewhere = flags.some((flag) => /^(?:-o|-h$|--output|--help$)/.test(flag))
  if (status === 0 && !elsewhere) console.log(`Open ${pathToFileURL(page)}`)
  process.exitCode = status ?? 1
}
