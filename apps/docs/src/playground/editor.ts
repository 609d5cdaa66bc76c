import {
  defaultKeymap,
  history,
  historyField,
  historyKeymap,
  isolateHistory,
  undo,
  undoDepth,
} from '@codemirror/commands'
import { markdownLanguage } from '@codemirror/lang-markdown'
import { lintKeymap } from '@codemirror/lint'
import { EditorState, type Extension } from '@codemirror/state'
import { EditorView, keymap, lineNumbers } from '@codemirror/view'
import type { Span } from '@tilemark/core'
import type { Analysis } from '@tilemark/language-server/features'
import { loadText, saveText } from '../tab-storage.ts'
import { analysisField, mjtLanguage, searched, underlineProblems } from './language.ts'
import { SAMPLE } from './sample.ts'
import { siteTheme } from './theme.ts'

/** With its history, so that a reset can be undone even after a reload. */
const STATE = 'tilemark-playground-state'
/** The text alone, as a tab may still hold it from the first release. */
const TEXT = 'tilemark-playground'
const SAVED_FIELDS = { history: historyField }

export interface EditorReport {
  readonly analysis: Analysis
  readonly cursor: number
  readonly canUndo: boolean
}

function restoreState(extensions: Extension): EditorState {
  const saved = loadText(STATE)
  return saved
    ? EditorState.fromJSON(JSON.parse(saved), { extensions }, SAVED_FIELDS)
    : EditorState.create({ doc: loadText(TEXT) ?? SAMPLE, extensions })
}

/** A Markdown editor with this tab's draft. It reports at once, and after each change or move of the cursor. */
export class Editor {
  private readonly view: EditorView

  constructor(parent: HTMLElement, report: (now: EditorReport) => void) {
    const follow = (view: EditorView, changed: boolean): void => {
      const { state } = view
      if (changed) {
        underlineProblems(view)
        saveText(STATE, JSON.stringify(state.toJSON(SAVED_FIELDS)))
      }
      report({ analysis: state.field(analysisField), cursor: state.selection.main.head, canUndo: undoDepth(state) > 0 })
    }
    const state = restoreState([
      history(),
      lineNumbers(),
      keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]),
      markdownLanguage,
      mjtLanguage,
      siteTheme,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Markdown', tabindex: '0' }),
      EditorView.updateListener.of(({ startState, state, selectionSet, view }) => {
        const changed = startState.field(analysisField) !== state.field(analysisField)
        if (changed || selectionSet) follow(view, changed)
      }),
    ])
    this.view = new EditorView({ parent, state })
    follow(this.view, true)
  }

  /** One step to undo. */
  replace(text: string): void {
    const { doc } = this.view.state
    if (text === doc.toString()) return
    this.view.dispatch({ changes: { from: 0, to: doc.length, insert: text }, annotations: isolateHistory.of('full') })
  }

  /** Checks the draft again, once its odds have been searched. */
  recheck(): void {
    this.view.dispatch({ effects: searched.of(null) })
  }

  undo(): void {
    undo(this.view)
  }

  select({ start, end }: Span): void {
    this.view.dispatch({ selection: { anchor: start, head: end }, scrollIntoView: true })
    this.view.focus()
  }

  destroy(): void {
    this.view.destroy()
  }
}
