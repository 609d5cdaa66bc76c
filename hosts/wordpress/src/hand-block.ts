import { renderEvaluations, toHtml, type Diagnostic, type Evaluation } from '@tilemark/mjt'
import { evaluateAlone, evaluatePost } from './post.ts'
import { wp, type HandProps } from './wordpress.ts'

const { createElement: h, useMemo } = wp.element
const { PlainText, useBlockProps } = wp.blockEditor
const { __ } = wp.i18n

function draw(evaluation: Evaluation): { html: string; diagnostics: readonly Diagnostic[] } {
  const { tags, sprite } = renderEvaluations([evaluation])
  const { element, diagnostics } = tags[0]!
  return { html: toHtml(element) + (sprite ? toHtml(sprite) : ''), diagnostics }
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
  const inPost = wp.data.useSelect(
    (select) =>
      evaluatePost(select('core/block-editor').getBlocks()).find((tag) => tag.clientId === clientId)?.evaluation,
    [clientId],
  )
  const drawn = useMemo(() => (body.trim() ? draw(inPost ?? evaluateAlone(body)) : undefined), [inPost, body])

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
    h('div', { role: 'status' }, ...(drawn?.diagnostics ?? []).map((diagnostic) => advice(diagnostic, props))),
    drawn && h('div', { className: 'tilemark-preview', dangerouslySetInnerHTML: { __html: drawn.html } }),
  )
}

/** Posts hold this markup, and the editor calls a block broken if it would now be saved differently. */
export function save({ attributes: { body } }: HandProps): unknown {
  // WordPress leaves what looks like an entity as it is, and would read `&lt;` back as `<`.
  return h('div', useBlockProps.save(), body.trim() && h('pre', { className: 'mjt' }, body.replaceAll('&', '&amp;')))
}
