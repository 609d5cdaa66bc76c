import { main } from './main.ts'

/** Runs `mjt` with these arguments on the process's own streams, and gives its exit code. */
export function run(args: readonly string[]): Promise<number> {
  return main(args, process)
}
