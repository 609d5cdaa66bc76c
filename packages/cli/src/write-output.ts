import { writeFileAtomic } from '@tilemark/mjt/host'

/** Writes all of a file or none. A failure names that file, not its draft. */
export function writeOutput(file: string, content: string | Uint8Array): void {
  try {
    writeFileAtomic(file, content)
  } catch (error) {
    throw Object.assign(error as Error, { path: file })
  }
}
