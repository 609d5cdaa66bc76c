import {
  readRecord,
  RecordError,
  toFence,
  type MomentOptions,
  type RecordedMatch,
  type RecordedRound,
} from '@tilemark/records'
import { printable, printableJson } from '@tilemark/shared'
import { EXIT, UsageError, type Call, type Command } from '../command.ts'
import { CHOICE_FLAGS, chosenRounds, otherRounds, readChoice } from '../import/choice.ts'
import { matchesField, namesField, winsJson } from '../import/json.ts'
import { matchPage, namesLine, winsPage } from '../import/page.ts'
import { LARGEST_FILE_MB, readBytes, readFile } from '../input/bytes.ts'
import { isFolder } from '../input/sources.ts'
import { outputPath, protectSources, replaceOwnFile, streamAt } from '../output/destination.ts'
import { refuseEnding } from '../output/endings.ts'
import { ENCODING_FLAG, encodingFor, settingsFromFlags } from '../settings.ts'

export const command: Command = {
  usage: 'RECORD [FLAGS]',
  description: `Writes a game's wins, or the whole game, as a Markdown page of tags that claim the record's own values, or
    the table at one moment. RECORD is a file, - for standard input, or a tenhou.net/6 link with #json= in it. It may be Tenhou's mjlog,
    tenhou.net/6 JSON, text with such links, Mahjong Soul's decoded JSON, Mortal's report, mjai or paipu, plain or gzip.`,
  flags: {
    ...CHOICE_FLAGS,
    rules: { value: 'NAME', summary: "The ruleset, such as m-league, for a record that doesn't name its own" },
    ...ENCODING_FLAG,
    names: { summary: "Give the players' names" },
    json: { summary: 'Write JSON, with each tag as one line' },
    output: { short: 'o', value: 'FILE', summary: 'Write to this new file, and not to standard output' },
  },
  examples: [
    'mjt import game.mjlog -o wins.md',
    'mjt import game.mjlog --match --names -o game.md',
    'mjt import game.mjlog | mjt check -',
    'mjt import game.mjlog --round E1 --honba 0 --seat S --turn 7',
  ],
  run,
}

const LINK = /^(?:https?:\/\/|tenhou\.net\/)/i

async function readInput(operand: string, call: Call): Promise<Uint8Array | string> {
  if (LINK.test(operand)) return operand
  const path = operand === '-' ? undefined : operand
  if (path !== undefined && isFolder(path)) throw new UsageError(`"${path}" is a folder. Name one record in it.`)
  protectSources([path], [outputPath(call)], call)
  const bytes = await (path === undefined ? readBytes(call.stdin) : readFile(path))
  if (!bytes) throw new RecordError(`The record is over ${LARGEST_FILE_MB} MB. Split it into its games.`)
  return bytes
}

function winsText(rounds: readonly RecordedRound[], { flags }: Call): string {
  return flags.has('json') ? printableJson(winsJson(rounds, flags.has('names'))) : winsPage(rounds, flags.has('names'))
}

function matchText(matches: readonly RecordedMatch[], rounds: readonly RecordedRound[], { flags }: Call): string {
  if (!flags.has('json')) return matchPage(matches)
  return printableJson({ ...winsJson(rounds, flags.has('names')), ...matchesField(matches) })
}

/** The record has been read by now, so what it can't give is a fault of the flags. */
function asked<Answer>(ask: () => Answer): Answer {
  try {
    return ask()
  } catch (error) {
    throw error instanceof RecordError ? new UsageError(error.message) : error
  }
}

function momentText(round: RecordedRound, options: MomentOptions, { flags }: Call): string {
  const { body } = asked(() => round.moment(options))
  if (flags.has('json')) return printableJson({ body, ...namesField(round, flags.has('names')) })
  return flags.has('names') ? `${namesLine(round)}\n\n${toFence(body)}` : toFence(body)
}

async function run(call: Call): Promise<number> {
  const [operand, second] = call.operands
  if (operand === undefined) throw new UsageError('Name a record: a file, a #json= link, or - for standard input.')
  if (second !== undefined)
    throw new UsageError('import reads one record. Put a link, or a name with spaces, in quotes.')
  const choice = readChoice(call)
  const given = settingsFromFlags(call)
  refuseEnding(outputPath(call), call.flags.has('json') ? 'JSON' : 'Markdown')
  const source = operand === '-' ? '<stdin>' : LINK.test(operand) ? '<link>' : operand
  const report = (severity: string, messages: readonly string[]): Promise<void> =>
    call.stderr.write(messages.map((message) => `${printable(source)}: ${severity}: ${printable(message)}\n`).join(''))

  let record
  try {
    record = readRecord(await readInput(operand, call), { rules: given.options.rules, encoding: encodingFor(given) })
  } catch (error) {
    if (!(error instanceof RecordError)) throw error
    await report(call.stderr.paint('red', 'error'), [error.message])
    return EXIT.problems
  }
  const warn = (messages: readonly string[]): Promise<void> => report(call.stderr.paint('yellow', 'warning'), messages)
  await warn(record.warnings)
  const rounds = chosenRounds(record.rounds, choice)
  const matches =
    choice.match && asked(() => record.matches({ ...choice.match, rounds, names: call.flags.has('names') }))
  if (matches) await warn(matches.flatMap(({ warnings }) => warnings))
  const written = matches
    ? matchText(matches, rounds, call)
    : choice.moment && momentText(rounds[0]!, choice.moment, call)
  const text = `${written ?? winsText(rounds, call)}\n`
  const doubt = choice.moment && otherRounds(rounds)
  if (doubt) await warn([doubt])

  const output = outputPath(call)
  const stream = streamAt(output, call)
  if (stream) await stream.write(text)
  // A page is there to be edited, so only an untouched one may be written again.
  else await replaceOwnFile(output!, text, (old) => old.head === text)
  return EXIT.ok
}
