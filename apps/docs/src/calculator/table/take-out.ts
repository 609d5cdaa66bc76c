import { nextTick } from 'vue'

/** Makes a removal. The pressed button may go with its tiles, so the focus moves to its neighbour. */
export async function takeOut({ currentTarget }: Event, remove: () => void): Promise<void> {
  const pressed = currentTarget as HTMLElement
  const table = pressed.closest('section')!
  const buttons = (): HTMLElement[] => [...table.querySelectorAll<HTMLElement>('[role=group] button')]
  const place = buttons().indexOf(pressed)
  remove()
  await nextTick()
  ;(buttons()[place] ?? buttons().at(-1))?.focus({ preventScroll: true })
}
