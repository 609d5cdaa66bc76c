// The plugins bundle their helpers, so their error lives here: `instanceof` needs it to be one class.
import { formatProblem, type Problem } from '@tilemark/shared'

const LISTED = 1000

/** Fails a build. Its message lists the page's problems, and its position is that of the first error. */
export class BuildError extends Error {
  override readonly name = 'BuildError'
  readonly #problems: readonly Problem[]
  readonly file: string | undefined
  readonly line: number | undefined
  readonly column: number | undefined

  constructor(problems: readonly Problem[]) {
    const errors = problems.filter((problem) => problem.severity === 'error')
    const heading = `mjt found ${errors.length} error${errors.length === 1 ? '' : 's'}:`
    const rest = problems.length > LISTED ? [`...and ${problems.length - LISTED} more. "mjt check" lists them.`] : []
    super([heading, ...problems.slice(0, LISTED).map(formatProblem), ...rest].join('\n'))
    this.#problems = problems
    this.file = errors[0]?.file
    this.line = errors[0]?.line
    this.column = errors[0]?.column
  }

  // A getter, since hosts print an error's own fields after its message, which already lists these.
  get problems(): readonly Problem[] {
    return this.#problems
  }
}
