import { setImmediate as nextTurn } from 'node:timers/promises'
import { UsageError } from '../command.ts'

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** Throws if the run has been told to stop. */
export type Checkpoint = () => Promise<void>

/**
 * Holds Ctrl-C back while `task` runs, so that its `finally` blocks can clean up. The task stops at its next
 * checkpoint, and then the signal ends the process as usual.
 */
export async function withCleanStop<T>(task: (checkpoint: Checkpoint) => Promise<T>): Promise<T> {
  let received: NodeJS.Signals | undefined
  const note = (signal: NodeJS.Signals): void => void (received = signal)
  // Node tells of a signal between two turns of its event loop.
  const hearSignals = (): Promise<void> => nextTurn().then(() => nextTurn())
  for (const signal of STOP_SIGNALS) process.on(signal, note)
  try {
    return await task(async () => {
      await hearSignals()
      if (received) throw new UsageError(`Stopped by ${received}.`)
    })
  } finally {
    await hearSignals()
    for (const signal of STOP_SIGNALS) process.off(signal, note)
    // Any other listener, such as an outer task's, has heard it too.
    if (received && process.listenerCount(received) === 0) process.kill(process.pid, received)
  }
}
