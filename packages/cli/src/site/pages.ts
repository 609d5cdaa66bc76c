import { readFileSync } from 'node:fs'
import { sep } from 'node:path'
import { unescape as unescapeUrl } from 'node:querystring'
import { checkDocument } from '@tilemark/check'
import type { Settings } from '@tilemark/mjt'
import { findConfig, resolveSettings } from '@tilemark/host'
import { isTooLarge } from '../input/bytes.ts'
import { checkSource, restored, type Document, type Refusal } from '../input/document.ts'
import type { Source } from '../input/sources.ts'
import type { GivenSettings } from '../settings.ts'
import { QuotedPage } from './excerpts/quoted-page.ts'
import type { Site, SiteFile } from './plan.ts'

/** Enough for the links round one summary. */
const MOST_REMEMBERED = 16

const urlPath = ({ name }: SiteFile): string => name.replaceAll(sep, '/')

/** Opens a site's pages, each under its own settings, and finds the page that a link leads to. */
export class SitePages {
  /** For text whose page is not known. */
  readonly settings: Settings
  readonly #given: GivenSettings
  readonly #byPath: ReadonlyMap<string, SiteFile>
  readonly #remembered = new Map<SiteFile, QuotedPage | undefined>()

  constructor({ pages }: Site, given: GivenSettings) {
    this.#given = given
    this.#byPath = new Map(pages.map((page) => [urlPath(page), page]))
    this.settings = resolveSettings(this.givenFor(pages[0]!)).settings
  }

  sourceOf({ path }: SiteFile): Source {
    return { path, name: path, format: 'html' }
  }

  givenFor({ path }: SiteFile): GivenSettings {
    // A generator may build outside the project, where no config lies above the page.
    return { ...this.#given, config: this.#given.config ?? findConfig(path) ?? findConfig() ?? false }
  }

  check(file: SiteFile, bytes: Uint8Array): Document | Refusal {
    const [source, given] = [this.sourceOf(file), this.givenFor(file)]
    const read = restored(source, bytes, given)
    return 'refused' in read ? read : checkSource(source, read, { given, work: 'draw' }, checkDocument)
  }

  /** The page that a link in `from` leads to. Where the site is served is not known, so a link may have any base. */
  linkedFrom(from: SiteFile | undefined, link: string): SiteFile | undefined {
    const base = `file:///${from ? encodeURI(urlPath(from)) : ''}`
    if (!URL.canParse(link, base)) return undefined
    const parts = unescapeUrl(new URL(link, base).pathname).split('/').filter(Boolean)
    // Only a link with no path is to the front page: any other would fit it once all its parts were taken for a base.
    const paths = parts.length === 0 ? [''] : parts.map((_, start) => parts.slice(start).join('/'))
    return paths
      .flatMap((path) => [path, `${path}.html`, `${path}/index.html`.replace(/^\//, '')])
      .map((path) => this.#byPath.get(path))
      .find(Boolean)
  }

  /** Nothing if the page can't be read, which its own turn reports. */
  quoted(file: SiteFile): QuotedPage | undefined {
    const remembered = this.#remembered
    const page = remembered.has(file) ? remembered.get(file) : this.#open(file)
    remembered.delete(file)
    remembered.set(file, page)
    if (remembered.size > MOST_REMEMBERED) remembered.delete(remembered.keys().next().value!)
    return page
  }

  #open(file: SiteFile): QuotedPage | undefined {
    const document = isTooLarge(file.path) ? undefined : this.check(file, readFileSync(file.path))
    return !document || 'refused' in document ? undefined : new QuotedPage(document)
  }
}
