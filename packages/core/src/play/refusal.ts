import { HandError, error } from '../diagnostics.ts'

/** Ends the play at the step in hand. */
export function refuse(message: string, code = 'impossible-step'): never {
  throw new HandError([error(code, 'steps', message)])
}
