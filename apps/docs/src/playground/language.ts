// The language server's features, as CodeMirror wants them.
import {
  acceptCompletion,
  autocompletion,
  moveCompletionSelection,
  selectedCompletion,
  startCompletion,
  type Completion,
  type CompletionSource,
} from '@codemirror/autocomplete'
import { linter, setDiagnostics, type Action, type Diagnostic } from '@codemirror/lint'
import { StateEffect, StateField, type EditorState, type Extension } from '@codemirror/state'
import { Decoration, EditorView, hoverTooltip, keymap, type Command, type HoverTooltipSource } from '@codemirror/view'
import { analyze, completionsAt, hoverAt, quickFixesIn, type Analysis } from '@tilemark/language-server/features'
import { deferringCache, isSlow } from '../slow-views.ts'

const cache = deferringCache()
const analyzeState = ({ doc }: EditorState): Analysis => analyze(doc.toString(), { config: false, cache })

/** The searches for odds have ended, and may have brought errors. */
export const searched = StateEffect.define()

export const analysisField = StateField.define<Analysis>({
  create: analyzeState,
  update: (analysis, change) =>
    change.docChanged || change.effects.some((effect) => effect.is(searched)) ? analyzeState(change.state) : analysis,
})

function fixesFor(analysis: Analysis, problem: Analysis['problems'][number]): Action[] {
  const fixes = quickFixesIn(analysis, problem.span).filter(({ problems }) => problems.includes(problem))
  return fixes.map(({ title, edits }) => ({
    name: title,
    apply(view) {
      // The offsets are those of the text that was analysed.
      if (view.state.field(analysisField) !== analysis) return
      view.dispatch({ changes: edits.map(({ span, text }) => ({ from: span.start, to: span.end, insert: text })) })
    },
  }))
}

/**
 * Underlines the problems at once. CodeMirror's own linter waits, and its late redraw replaces the element under the
 * pointer, which loses a hover that has just begun.
 */
export function underlineProblems(view: EditorView): void {
  const analysis = view.state.field(analysisField)
  const diagnostics = analysis.problems.map((problem): Diagnostic => {
    const { span, severity, message } = problem
    return { from: span.start, to: span.end, severity, message, actions: fixesFor(analysis, problem) }
  })
  view.dispatch(setDiagnostics(view.state, diagnostics))
}

const complete: CompletionSource = ({ state, pos }) => {
  const found = completionsAt(state.field(analysisField), pos)
  if (!found) return null
  const options = found.items.map(({ label, text, detail, leadsOn }): Completion => {
    const apply: Completion['apply'] = (view, _completion, from) => {
      const to = Math.max(found.span.end, view.state.selection.main.head)
      view.dispatch({ changes: { from, to, insert: text }, selection: { anchor: from + text.length } })
      if (leadsOn) startCompletion(view)
    }
    return { label, detail, apply }
  })
  return { from: found.span.start, options }
}

const acceptFirst: Command = (view) =>
  (selectedCompletion(view.state) !== null || moveCompletionSelection(true)(view)) && acceptCompletion(view)

const hover: HoverTooltipSource = ({ state }, offset) => {
  const analysis = state.field(analysisField)
  // Drawing odds that the preview is still searching for would freeze the page.
  const tag = analysis.tags.find(({ span }) => span.start <= offset && offset < span.end)
  const found = tag && isSlow(tag.evaluation) ? undefined : hoverAt(analysis, offset)
  if (!found) return null
  const dom = Object.assign(document.createElement('div'), { className: 'cm-mjt-hover' })
  if (found.option) dom.append(`${found.option.name}: ${found.option.summary}`)
  else if (found.svg) {
    dom.append(
      Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(found.svg)}`, alt: found.text }),
    )
  }
  return { pos: offset, create: () => ({ dom }) }
}

const TAG = Decoration.mark({ class: 'cm-mjt-tag' })
const markTags = EditorView.decorations.from(analysisField, ({ tags }) =>
  Decoration.set(
    tags.map(({ span }) => TAG.range(span.start, span.end)),
    true,
  ),
)

export const mjtLanguage: Extension = [
  analysisField,
  markTags,
  linter(null),
  // Nothing is selected until an arrow key says so, since Enter must still begin a fence's next line.
  autocompletion({ override: [complete], icons: false, selectOnOpen: false, interactionDelay: 0 }),
  keymap.of([{ key: 'Tab', run: acceptFirst }]),
  hoverTooltip(hover),
]
