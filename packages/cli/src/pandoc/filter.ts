import { evaluateTags, renderEvaluations, type Settings } from '@tilemark/mjt'
import { resolveSettings, writeImages } from '@tilemark/host'
import type { Problem } from '@tilemark/shared'
import { limitTags } from '../input/limits.ts'
import { scanPandoc, type RawSlots, type Slot } from './find.ts'
import { dataOf, type Node, type PandocDocument } from './tree.ts'
import type { Finding } from './unread.ts'
import { asSentence, writerFor } from './writers.ts'

/** A document whose tags are found and judged. */
export interface Checked {
  readonly settings: Settings
  readonly settingsProblems: readonly Problem[]
  readonly findings: readonly Finding[]
  /** The document as JSON, with its tags drawn. */
  readonly write: () => Promise<string>
}

export function checkTree(document: PandocDocument, format: string): Checked {
  const writer = writerFor(format)
  const own = Object.entries(document.meta).filter(([key]) => /^(?:mjt|lang)$/i.test(key))
  const frontMatter = Object.fromEntries(own.map(([key, value]) => [key, dataOf(value)]))
  const { settings, problems } = resolveSettings({ frontMatter })

  const { tags: slots, diagnostics: unread, meta, blocks } = scanPandoc(document)
  limitTags(slots, 'draw')
  const images = writer.needsImages ? { directory: '', url: '' } : settings.images
  const evaluations = evaluateTags(slots, { ...settings, images })
  const mistakes = evaluations.flatMap(({ tag, diagnostics }) =>
    diagnostics.map((diagnostic) => ({ ...diagnostic, text: tag.body })),
  )

  async function write(): Promise<string> {
    const page = renderEvaluations(evaluations)
    const files = new Map(page.images.map(({ name, svg }) => [name, svg]))
    if (!writer.needsImages && writer.markup) writeImages(page.images, settings)

    const drawn = new Map<Slot, string | Node[]>()
    for (const [index, slot] of slots.entries()) {
      const [tag, evaluation] = [page.tags[index]!, evaluations[index]!]
      if (slot.place === 'text') drawn.set(slot, asSentence(evaluation))
      else
        drawn.set(
          slot,
          writer.markup?.(tag.element, files) ?? (await writer.inlines!(tag, evaluation, files, settings)),
        )
    }
    for (const part of [page.sprite, page.script]) {
      if (part && writer.markup) blocks.push(raw('RawBlock', writer.markup(part, files)))
    }
    return JSON.stringify({ ...document, meta, blocks }, (_, value: Slot | RawSlots | null) =>
      value?.t === 'mjt' ? fill(value, drawn.get(value)!) : value?.t === 'mjt-html' ? fillHtml(value, drawn) : value,
    )
  }
  return {
    settings,
    settingsProblems: problems,
    findings: [...unread, ...mistakes],
    write,
  }
}

const raw = (t: string, html: string): Node => ({ t, c: ['html', html] })
const NO_ATTRIBUTES = ['', [], []]

function fill({ form }: Slot, content: string | Node[]): Node {
  if (typeof content === 'string') return raw(form === 'inline' ? 'RawInline' : 'RawBlock', content)
  return form === 'inline' ? { t: 'Span', c: [NO_ATTRIBUTES, content] } : { t: 'Para', c: content }
}

/** Formats other than HTML leave raw HTML out, so its tags are only checked for them. */
function fillHtml({ c, parts }: RawSlots, drawn: ReadonlyMap<Slot, string | Node[]>): Node {
  const pieces = parts.map((part) => (typeof part === 'string' ? part : drawn.get(part)))
  return raw(c as string, pieces.filter((piece) => typeof piece === 'string').join(''))
}
