import { readdirSync, realpathSync } from 'node:fs'
import { join, relative, sep } from 'node:path'
import { isWithin, statOf } from '../output/same-file.ts'
import { LEDGER_NAME } from './ledger.ts'

/** Other hidden files, such as .htaccess and .well-known, are part of a site. `.mjt-*.tmp` is a write's draft. */
const IGNORED = /^(?:node_modules|\.git|\.env(?:\..*)?|\.mjt-.*\.tmp)$/

export interface Found {
  /** From the site's folder. */
  readonly name: string
  /** `link` is one that leads out of the site, or to nothing. */
  readonly kind: 'file' | 'link'
}

/** The files in and under a site's folder, in order. `root` and `leftOut` are real paths. */
export function* walkSite(root: string, leftOut: string | undefined): Generator<Found> {
  function* walk(folder: string, above: readonly string[]): Generator<Found> {
    const entries = readdirSync(join(root, folder), { withFileTypes: true })
    for (const entry of entries.sort((one, other) => (one.name < other.name ? -1 : 1))) {
      if (IGNORED.test(entry.name) || entry.name === LEDGER_NAME) continue
      const name = join(folder, entry.name)
      const real = entry.isSymbolicLink() ? followLink(join(root, name), root) : join(above.at(-1)!, entry.name)
      if (real === undefined) yield { name, kind: 'link' }
      else if (above.includes(real) || (leftOut !== undefined && isWithin(real, leftOut))) continue
      else if (statOf(real)!.isDirectory()) yield* walk(name, [...above, real])
      else if (statOf(real)!.isFile()) yield { name, kind: 'file' }
    }
  }
  yield* walk('', [root])
}

/** Where a link leads, if that is a part of the site. */
function followLink(link: string, root: string): string | undefined {
  try {
    const real = realpathSync.native(link)
    const parts = relative(root, real).split(sep)
    return isWithin(real, root) && !parts.some((part) => IGNORED.test(part)) ? real : undefined
  } catch {
    return undefined // It is broken, or goes round in a circle.
  }
}
