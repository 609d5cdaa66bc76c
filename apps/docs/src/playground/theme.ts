import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import type { Extension } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import { tags } from '@lezer/highlight'

const highlighting = HighlightStyle.define([
  { tag: [tags.heading, tags.strong], fontWeight: '700' },
  { tag: tags.emphasis, fontStyle: 'italic' },
  { tag: tags.processingInstruction, color: 'var(--vp-c-text-3)' },
])

// The site's colours are variables, so one theme serves light and dark.
const theme = EditorView.theme({
  '&': { height: '100%', fontSize: 'var(--editor-font-size)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--vp-font-family-mono)', lineHeight: '1.7' },
  '.cm-content': { padding: '14px 8px 14px 0', caretColor: 'var(--vp-c-text-1)' },
  '.cm-gutters': { paddingLeft: '6px', border: '0', background: 'none', color: 'var(--vp-c-text-3)' },
  '.cm-mjt-tag': { color: 'var(--vp-c-brand-1)' },
  '.cm-lintRange': { background: 'none', textDecoration: 'underline wavy', textUnderlineOffset: '3px' },
  '.cm-lintRange-error': { textDecorationColor: 'var(--vp-c-danger-1)', background: 'var(--vp-c-danger-soft)' },
  '.cm-lintRange-warning': { textDecorationColor: 'var(--vp-c-warning-1)', background: 'var(--marked)' },
  '.cm-tooltip, .cm-panels': { background: 'var(--vp-c-bg-elv)', color: 'var(--vp-c-text-1)' },
  '.cm-tooltip': {
    maxWidth: 'min(92vw, 520px)',
    overflow: 'hidden',
    border: '1px solid var(--vp-c-border)',
    borderRadius: '8px',
    boxShadow: 'var(--shadow)',
  },
  '.cm-mjt-hover, .cm-diagnostic': { padding: '8px 12px' },
  '.cm-diagnosticAction': { display: 'block', margin: '6px 0 0', background: 'var(--felt)', padding: '2px 10px' },
  '.cm-tooltip-autocomplete > ul > li[aria-selected]': { background: 'var(--felt)' },
  '.cm-completionDetail': { fontFamily: 'var(--vp-font-family-base)', fontStyle: 'normal', opacity: '.8' },
})

export const siteTheme: Extension = [syntaxHighlighting(highlighting), theme]
