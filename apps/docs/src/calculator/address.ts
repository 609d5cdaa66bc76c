import { useRouter } from 'vitepress'
import { onMounted, onUnmounted, watch } from 'vue'
import { load, store } from '../storage.ts'
import { asideIn, bodyOf, queryOf } from './link.ts'
import type { Session } from './state/session.ts'
import { revive, type Timeline } from './state/timeline.ts'

const STEPS = 'tilemark-calculator-steps'

/** Keeps the address in step with the session, and the session's steps through a reload or a look at another page. */
export function useAddress(session: Session): void {
  const router = useRouter()
  onMounted(() => {
    const { pathname } = location
    const write = (): void => {
      history.replaceState(history.state, '', pathname + queryOf(session.linked.value, session.aside.value))
      store('sessionStorage', STEPS, session.timeline.value)
    }
    const read = (): void => {
      if (location.pathname !== pathname) return
      session.open(bodyOf(location.search), asideIn(location.search))
      write()
    }
    const saved = load('sessionStorage', STEPS) as Timeline | undefined
    if (saved) session.timeline.value = revive(saved)
    read()
    // A link from the calculator to itself keeps this component, and so does going back to it.
    router.onAfterRouteChange = read
    watch(session.timeline, write)
  })
  onUnmounted(() => (router.onAfterRouteChange = undefined))
}
