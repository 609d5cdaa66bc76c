import { onMounted, onUnmounted } from 'vue'

/** Ctrl+Z undoes, and Ctrl+Shift+Z or Ctrl+Y redoes, wherever the focus is on a tool's page. ⌘ does for Ctrl. */
export function useUndoKeys(undo: () => void, redo: () => void): void {
  function onKey(event: KeyboardEvent): void {
    const [key, target] = [event.key.toLowerCase(), event.target as Element]
    // The site's search box has an undo of its own.
    const isOthers = event.defaultPrevented || (target.matches('input') && !target.closest('.tool'))
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !['z', 'y'].includes(key) || isOthers) return
    event.preventDefault()
    if (key === 'y' || event.shiftKey) redo()
    else undo()
  }
  onMounted(() => addEventListener('keydown', onKey))
  onUnmounted(() => removeEventListener('keydown', onKey))
}
