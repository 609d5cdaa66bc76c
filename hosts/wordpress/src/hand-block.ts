import { preparation, renderEvaluations, toHtml, type Diagnostic, type Evaluation } from '@tilemark/mjt'
import { runInSlices } from '@tilemark/shared'
import { evaluateAlone, latestCheck, scanNow, type Check, type Snapshot } from './check.ts'
import { wp, type HandProps } from './wordpress.ts'

const { createElement: h, useEffect, useMemo, useState } = wp.element
const { PlainText, useBlockProps } = wp.blockEditor
const { __ } = wp.i18n

function draw(evaluation: Evaluation): string {
  const { tags, sprite } = renderEvaluations([evaluation])
  return toHtml(tags[0]!.element) + (sprite ? toHtml(sprite) : '')
}

/** The last drawing stays until the next is ready. A search for odds may add to the diagnostics. */
function useDrawing(evaluation: Evaluation | undefined): { html: string; diagnostics: readonly Diagnostic[] } {
  const [drawn, setDrawn] = useState<{ from: Evaluation; prepared: Evaluation; html: string } | undefined>(undefined)
  useEffect(() => {
    if (!evaluation) return undefined
    let isWanted = true
    void runInSlices(preparation(evaluation), () => isWanted).then(
      (prepared) => prepared && isWanted && setDrawn({ from: evaluation, prepared, html: draw(prepared) }),
    )
    return () => void (isWanted = false)
  }, [evaluation])
  if (!evaluation) return { html: '', diagnostics: [] }
  return {
    html: drawn?.html ?? '',
    diagnostics: (drawn?.from === evaluation ? drawn.prepared : evaluation).diagnostics,
  }
}

/** The block is evaluated with the rest of its post, and at once when its own text changes. */
function useEvaluation(clientId: string, body: string): Evaluation | undefined {
  const latest = latestCheck.use()
  return useMemo(() => {
    const findIn = ({ tags, templateTags }: Check | Snapshot): Evaluation | undefined =>
      [...tags, ...templateTags].find(
        ({ piece, evaluation }) => piece.clientId === clientId && evaluation.tag.body === body,
      )?.evaluation
    return body.trim() ? (findIn(latest) ?? findIn(scanNow()) ?? evaluateAlone(body)) : undefined
  }, [latest, clientId, body])
}

/** It stands above the drawing, whose own errors come last and may be off the screen. */
function advice({ severity, message, fix }: Diagnostic, { attributes: { body }, setAttributes }: HandProps): unknown {
  const mend = (): void =>
    setAttributes({ body: body.slice(0, fix!.span.start) + fix!.text + body.slice(fix!.span.end) })
  return h(
    'p',
    { className: `tilemark-advice is-${severity}` },
    message,
    fix && h(wp.components.Button, { variant: 'secondary', onClick: mend }, fix.title),
  )
}

export function edit(props: HandProps): unknown {
  const { clientId, attributes, setAttributes } = props
  const { body } = attributes
  const { html, diagnostics } = useDrawing(useEvaluation(clientId, body))

  return h(
    'div',
    useBlockProps(),
    h(PlainText, {
      value: body,
      onChange: (typed: string) => setAttributes({ body: typed }),
      'aria-label': __('Tiles and options', 'tilemark'),
      placeholder: "234m567p3455s 7'77z | ron=2s | expect=1,000",
      spellCheck: false,
      autoCapitalize: 'none',
    }),
    h('div', { role: 'status' }, ...diagnostics.map((diagnostic) => advice(diagnostic, props))),
    html && h('div', { className: 'tilemark-preview', dangerouslySetInnerHTML: { __html: html } }),
  )
}

/** Posts hold this markup, and the editor calls a block broken if it would now be saved differently. */
export function save({ attributes: { body } }: HandProps): unknown {
  // WordPress leaves what looks like an entity as it is, and would read `&lt;` back as `<`.
  return h('div', useBlockProps.save(), body.trim() && h('pre', { className: 'mjt' }, body.replaceAll('&', '&amp;')))
}
