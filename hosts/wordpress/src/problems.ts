// How the author hears of problems: a notice while typing, a list before publishing, and a question if they insist.
import { checkWhole, latestCheck, type Check } from './check.ts'
import type { PieceDiagnostic } from './scan.ts'
import { SharedState } from './shared-state.ts'
import { wp } from './wordpress.ts'

interface Dialog {
  readonly problems: readonly PieceDiagnostic[]
  /** Set if a save is waiting for the author's answer. */
  readonly answer?: (goesOn: boolean) => void
}

const NAME = 'tilemark'
const LONGEST_QUOTE = 60
const { createElement: h, Fragment, useEffect } = wp.element
const { Button, CheckboxControl, Modal } = wp.components
const { dispatch } = wp.data
const { __, sprintf } = wp.i18n

/** The errors that the author has chosen to publish. A new one needs a new choice. */
const confirmed = new SharedState<ReadonlySet<string>>(new Set())
/** Set while the dialog is open. */
const dialog = new SharedState<Dialog | undefined>(undefined)

const errorKeys = (problems: readonly PieceDiagnostic[]): string[] =>
  problems.filter(({ severity }) => severity === 'error').map(({ text, message }) => `${text}\n${message}`)

const areConfirmed = (problems: readonly PieceDiagnostic[]): boolean =>
  errorKeys(problems).every((key) => confirmed.value.has(key))

/** Asks the author, if the post has an error that they haven't confirmed. */
export async function mayGoLive({ problems }: Check): Promise<boolean> {
  if (areConfirmed(problems)) return true
  const goesOn = await new Promise<boolean>((answer) => dialog.set({ problems, answer }))
  if (goesOn) confirmed.set(new Set(errorKeys(problems)))
  return goesOn
}

function quoteOf({ text }: PieceDiagnostic): string {
  const line = text.trim().replace(/\s+/g, ' ')
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line
}

function countOf(problems: readonly PieceDiagnostic[]): string {
  /* translators: how many problems there are */
  return sprintf(__('Problems with tiles: %d', 'tilemark'), problems.length)
}

function problemList(problems: readonly PieceDiagnostic[], leave: () => void): unknown {
  const items = problems.map((problem) => {
    const { severity, message, piece } = problem
    const goThere = (): void => {
      leave()
      // Closing a dialog moves the focus back, so the block takes it afterwards.
      setTimeout(() => dispatch('core/block-editor').selectBlock(piece.clientId!))
    }
    return h(
      'li',
      { className: `is-${severity}` },
      h('strong', null, severity === 'error' ? __('Error', 'tilemark') : __('Warning', 'tilemark')),
      ' · ',
      piece.clientId ? h(Button, { variant: 'link', onClick: goThere }, piece.place) : piece.place,
      h('code', null, quoteOf(problem)),
      message,
    )
  })
  return h('ul', { className: 'tilemark-problems' }, ...items)
}

function closePublishPanel(): void {
  const editor = dispatch('core/editor')
  // It moved there in WordPress 6.6.
  if (editor.closePublishSidebar) editor.closePublishSidebar()
  else dispatch('core/edit-post').closePublishSidebar()
}

/** It is mounted only while the pre-publish panel is open. The lock would otherwise stop drafts from being saved. */
function PublishHold({ problems }: { problems: readonly PieceDiagnostic[] }): unknown {
  confirmed.use()
  const isHeld = !areConfirmed(problems)
  useEffect(() => {
    if (!isHeld) return undefined
    dispatch('core/editor').lockPostSaving(NAME)
    return () => void dispatch('core/editor').unlockPostSaving(NAME)
  }, [isHeld])
  return h(CheckboxControl, {
    label: __('Publish with these errors', 'tilemark'),
    help: __('Readers will see them marked in place.', 'tilemark'),
    checked: !isHeld,
    onChange: (isChecked: boolean) => confirmed.set(new Set(isChecked ? errorKeys(problems) : [])),
    __nextHasNoMarginBottom: true,
  })
}

function ProblemDialog({ problems, answer }: Dialog): unknown {
  const close = (goesOn: boolean): void => {
    dialog.set(undefined)
    answer?.(goesOn)
  }
  const goBack = (): void => close(false)
  return h(
    Modal,
    { title: countOf(problems), className: 'tilemark-dialog', onRequestClose: goBack },
    problemList(problems, goBack),
    answer &&
      h(
        'p',
        { className: 'tilemark-choices' },
        h(Button, { variant: 'primary', onClick: goBack }, __('Go back', 'tilemark')),
        h(Button, { variant: 'secondary', onClick: () => close(true) }, __('Publish with these errors', 'tilemark')),
      ),
  )
}

function useNotice(problems: readonly PieceDiagnostic[]): void {
  const [first] = problems
  const text = first && `${countOf(problems)}. ${first.piece.place}, "${quoteOf(first)}": ${first.message}`
  useEffect(() => {
    const notices = dispatch('core/notices')
    if (!text) return void notices.removeNotice(NAME)
    const actions = [
      { label: __('List the problems', 'tilemark'), onClick: async () => dialog.set(await checkWhole()) },
    ]
    notices.createNotice(first.severity, text, { id: NAME, actions })
  }, [text])
}

export function Problems(): unknown {
  const { problems } = latestCheck.use()
  const opened = dialog.use()
  useNotice(problems)
  const Panel = wp.editor?.PluginPrePublishPanel ?? wp.editPost?.PluginPrePublishPanel
  const panel =
    Panel &&
    problems.length > 0 &&
    h(
      Panel,
      { title: countOf(problems), initialOpen: true },
      errorKeys(problems).length > 0 && h(PublishHold, { problems }),
      problemList(problems, closePublishPanel),
    )
  return h(Fragment, null, panel, opened && h(ProblemDialog, opened))
}
