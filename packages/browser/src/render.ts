import {
  evaluateTags,
  preparation,
  readSettings,
  renderEvaluations,
  type Evaluation,
  type Settings,
} from '@tilemark/mjt'
import { findSpots, type Spot } from './find.ts'
import { isInWiki } from './mediawiki.ts'
import { byNameScope, PageNames } from './names.ts'
import { pendingElement, prepareLater } from './prepare.ts'
import { log, type Problem } from './problem.ts'
import { extendSprite, scopeOf } from './sprite.ts'
import { toDom } from './to-dom.ts'

/** A page has nowhere to write images, and always shows its errors in place. */
export type BrowserSettings = Omit<Settings, 'images' | 'onError'>

const names = /* @__PURE__ */ new PageNames()

export function checkSettings(data: unknown): { settings: Settings; problems: Problem[] } {
  const read = readSettings(data)
  const { images, ...settings } = read.settings
  if (images) read.problems.push({ key: 'images', message: 'A browser has no folder for images. Leave it out.' })
  const problems = read.problems.map(({ key, message }): Problem => ({
    severity: 'error',
    code: 'bad-setting',
    message,
    text: key,
    element: null,
  }))
  return { settings, problems }
}

/** Unless the settings name a language, each tag has that of the text round it. */
function evaluate(spots: readonly Spot[], settings: Settings): Evaluation[] {
  const tags = spots.map(({ tag, element }) => ({ ...tag, skipEmpty: isInWiki(element) }))
  const byLanguage = new Map<Settings['lang'], Evaluation[]>()
  return spots.map(({ element }, index) => {
    const lang = settings.lang ?? readSettings({ lang: pageLanguageOf(element) }).settings.lang
    if (!byLanguage.has(lang)) byLanguage.set(lang, evaluateTags(tags, { ...settings, ...(lang && { lang }) }))
    return byLanguage.get(lang)![index]!
  })
}

function pageLanguageOf({ parentElement }: Element): string {
  return parentElement?.closest('[lang]')?.getAttribute('lang') ?? document.documentElement.lang
}

function put(spot: Spot, element: Element): Element {
  spot.element.replaceWith(element)
  return (spot.element = element)
}

function place(ready: readonly [Spot, Evaluation][]): void {
  const { tags, sprite } = renderEvaluations(ready.map(([, evaluation]) => evaluation))
  if (sprite) for (const scope of new Set(ready.map(([{ element }]) => scopeOf(element)))) extendSprite(scope, sprite)
  ready.forEach(([spot], index) => put(spot, toDom(tags[index]!.element)))
}

/**
 * Draws tags in their places, and those with odds a little later. They may refer to each other, and to those drawn
 * before.
 */
export function draw(spots: readonly Spot[], settings: Settings): Problem[] {
  return byNameScope(spots).flatMap((group) => drawInScope(group, settings))
}

function drawInScope(spots: readonly Spot[], settings: Settings): Problem[] {
  let evaluations = evaluate(spots, settings)
  names.sweep()
  const earlier = names.neededBy(spots, evaluations)
  if (earlier.length > 0) evaluations = evaluate([...spots, ...earlier], settings).slice(0, spots.length)
  names.remember(spots, evaluations, settings)

  const ready: [Spot, Evaluation][] = []
  for (const [index, spot] of spots.entries()) {
    const evaluation = evaluations[index]!
    const steps = preparation(evaluation)
    if (steps.next().done) ready.push([spot, evaluation])
    else {
      const pending = put(spot, pendingElement())
      prepareLater({
        steps,
        isWanted: () => spot.element === pending && pending.parentNode !== null,
        finish: () => place([[spot, evaluation]]),
      })
    }
  }
  place(ready)
  return spots.flatMap(({ tag: { body: text }, element }, index) =>
    evaluations[index]!.diagnostics.map(({ severity, code, message }) => ({ severity, code, message, text, element })),
  )
}

/** Draws tags that have changed, and again those that refer to them. */
export function redraw(spots: readonly Spot[], settings: Settings): Problem[] {
  const problems = draw(spots, settings)
  return [problems, ...Array.from(names.dependentsOf(spots), ([theirs, dependents]) => draw(dependents, theirs))].flat()
}

/**
 * Draws the tags in the text under `root`, and leaves alone those already drawn, so call it again for new content.
 * Problems are shown in place, written to the console and returned.
 */
export function render(root: Node = document.body, settings: BrowserSettings = {}): Problem[] {
  if (!(root instanceof Node)) throw new TypeError('render(root, settings) takes a DOM node as its root.')
  const checked = checkSettings(settings)
  const { spots, unread } = findSpots(root)
  const problems = [...checked.problems, ...unread, ...draw(spots, checked.settings)]
  log(problems)
  return problems
}
