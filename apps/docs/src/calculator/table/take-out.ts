import { nextTick } from 'vue'
import type { Session } from '../state/session.ts'

/** Makes a removal and says so. The pressed button may go with its tiles, so the focus moves to its neighbour. */
export async function takeOut(session: Session, { currentTarget }: Event, remove: () => void): Promise<void> {
  const pressed = currentTarget as HTMLElement
  const table = pressed.closest('section')!
  const buttons = (): HTMLElement[] => [...table.querySelectorAll<HTMLElement>('[role=group] button')]
  const place = buttons().indexOf(pressed)
  const tiles = pressed.dataset.tiles!
  remove()
  session.notice.value = `Took out ${tiles.length > 2 ? 'a meld' : tiles}. Undo puts it back.`
  await nextTick()
  ;(buttons()[place] ?? buttons().at(-1))?.focus({ preventScroll: true })
}
