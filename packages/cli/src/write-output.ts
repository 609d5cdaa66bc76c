import { writeFileAtomic } from '@tilemark/mjt/host'

export type Content = Parameters<typeof writeFileAtomic>[1]

/** Writes all of a file or none. A failure names that file, not its draft. */
export function writeOutput(file: string, content: Content): void {
  try {
    writeFileAtomic(file, content)
  } catch (error) {
    throw Object.assign(error as Error, { path: file })
  }
}
