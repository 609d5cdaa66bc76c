import { useRouter } from 'vitepress'
import { onMounted, onUnmounted, watch } from 'vue'
import { loadText, saveText } from '../tab-storage.ts'
import { bodyOf, queryOf } from './link.ts'
import type { Session } from './state/session.ts'
import type { Timeline } from './state/timeline.ts'

const STEPS = 'tilemark-calculator-steps'

/** Keeps the address in step with the session, and the session's steps through a reload or a look at another page. */
export function useAddress(session: Session): void {
  const router = useRouter()
  onMounted(() => {
    const { pathname } = location
    const write = (): void => {
      history.replaceState(history.state, '', pathname + queryOf(session.linked.value))
      saveText(STEPS, JSON.stringify(session.timeline.value))
    }
    const read = (): void => {
      if (location.pathname !== pathname) return
      session.open(bodyOf(location.search))
      write()
    }
    const saved = loadText(STEPS)
    if (saved) session.timeline.value = JSON.parse(saved) as Timeline
    read()
    // A link from the calculator to itself keeps this component, and so does going back to it.
    router.onAfterRouteChange = read
    watch(session.timeline, write)
  })
  onUnmounted(() => (router.onAfterRouteChange = undefined))
}
