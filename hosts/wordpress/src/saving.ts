// What happens between the editor's request to save a post and the server.
import { toSentence } from '@tilemark/mjt'
import { checkWhole, type Check } from './check.ts'
import { mayGoLive } from './problems.ts'
import { joinLines } from './shortcodes.ts'
import { tilemarkSite, wp, type ApiRequest } from './wordpress.ts'

const LIVE = ['publish', 'future', 'private']

/** What `StoredTexts.php` keeps for excerpts, titles and feeds. A tag with an error has no text. */
function textsOf(check: Check): object {
  const tags = check.tags.map(({ evaluation }) => {
    const { tag, diagnostics } = evaluation
    const text = diagnostics.some(({ severity }) => severity === 'error') ? null : toSentence(evaluation)
    return { body: tag.form === 'fence' ? joinLines(tag.body) : tag.body, text }
  })
  return { settings: tilemarkSite.stamp, tags }
}

/** An autosave has another address. */
function savesPost({ path = '', method, data }: ApiRequest): boolean {
  const { id, type } = wp.data.select('core/editor')?.getCurrentPost() ?? {}
  if (typeof id !== 'number' || !data || (method !== 'PUT' && method !== 'POST')) return false
  return path.split('?')[0] === `${wp.data.select('core').getEntityConfig('postType', type!)?.baseURL}/${id}`
}

/** Every way to save passes here: the buttons, the keyboard, and the site editor. */
export function interceptSaving(): void {
  wp.apiFetch.use(async (request, next) => {
    if (!savesPost(request)) return next(request)
    const check = await checkWhole()
    const { status } = wp.data.select('core/editor')!.getCurrentPost()
    if (LIVE.includes(String(request.data!.status ?? status)) && !(await mayGoLive(check))) {
      // The Publish button has changed the status already, and "Save draft" would be gone.
      if (!LIVE.includes(status!)) wp.data.dispatch('core/editor').editPost({ status }, { undoIgnore: true })
      throw new Error(wp.i18n.__('You went back to correct the tiles. Your changes are still here.', 'tilemark'))
    }
    return next({ ...request, data: { ...request.data, tilemark_texts: textsOf(check) } })
  })
}
