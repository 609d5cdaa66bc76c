import manifest from '../package.json' with { type: 'json' }
import { readArguments } from './arguments.ts'
import { EXIT, UsageError, type Call, type Input } from './command.ts'
import { COMMANDS } from './commands/index.ts'
import { commandHelp, HELP_FLAG, mainHelp } from './help.ts'
import { didYouMean } from './suggest.ts'
import { describeFailure } from './system-error.ts'
import { Output, type Environment, type Stream } from './terminal/output.ts'

/** The parts of `process` that the commands use. */
export interface Process {
  readonly stdin: Input
  readonly stdout: Stream
  readonly stderr: Stream
  readonly env: Environment
  readonly signal?: AbortSignal
}

type Streams = Omit<Call, 'operands' | 'flags'>

export async function main(args: readonly string[], host: Process): Promise<number> {
  const stdout = new Output(host.stdout, host.env)
  const stderr = new Output(host.stderr, host.env)
  // Merely reading process.stdin opens it, so that waits until a command wants its bytes.
  const stdin: Input = {
    [Symbol.asyncIterator]: () => host.stdin[Symbol.asyncIterator](),
    get fd() {
      return host.stdin.fd
    },
  }
  try {
    return await dispatch(args, { stdin, stdout, stderr, env: host.env, signal: host.signal })
  } catch (error) {
    const help = Object.hasOwn(COMMANDS, args[0] ?? '') ? `mjt ${args[0]} --help` : 'mjt --help'
    const advice = error instanceof UsageError ? `See "${help}".\n` : ''
    await stderr.write(`${stderr.paint('red', 'mjt:')} ${describeFailure(error)}\n${advice}`)
    return EXIT.wrongCall
  }
}

async function dispatch([name, ...args]: readonly string[], streams: Streams): Promise<number> {
  const { stdout, stderr } = streams
  const answer = (text: string): Promise<number> => stdout.write(text).then(() => EXIT.ok)
  if (name === undefined) return stderr.write(mainHelp(stderr)).then(() => EXIT.wrongCall)
  if (name === 'help' && args[0] !== undefined) return dispatch([args[0], '--help'], streams)
  if (['help', '--help', '-h'].includes(name)) return answer(mainHelp(stdout))
  if (['--version', '-v', '-V'].includes(name)) return answer(`${manifest.version}\n`)
  if (!Object.hasOwn(COMMANDS, name)) throw new UsageError(unknownCommand(name))

  const { command } = await COMMANDS[name]!.load()
  const given = readArguments(args, { ...command.flags, ...HELP_FLAG })
  return given.flags.has('help') ? answer(commandHelp(stdout, name, command)) : command.run({ ...given, ...streams })
}

function unknownCommand(word: string): string {
  if (word.startsWith('-')) {
    const advice = didYouMean(word.replace(/^-+/, ''), ['help', 'version'], '--')
    return `There is no flag "${word}" before the command.${advice}`
  }
  const guess = /^\d/.test(word) && !word.includes('.') ? `score` : /[./\\]/.test(word) ? 'render' : undefined
  const advice = guess
    ? ` Put one before it, such as "mjt ${guess}".`
    : didYouMean(word, [...Object.keys(COMMANDS), 'help', '--version'])
  return `There is no command "${word}".${advice}`
}
