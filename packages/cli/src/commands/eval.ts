import { evaluateTags, toJson } from '@tilemark/mjt'
import { printableJson } from '@tilemark/shared'
import { EXIT, UsageError, type Call, type Command } from '../command.ts'
import type { EncodingError } from '../input/encoding.ts'
import { readLines } from '../input/lines.ts'
import { RULE_FLAGS, settingsHere } from '../settings.ts'

export const command: Command = {
  usage: '[FLAGS] < LINES',
  description: `Reads one tag body a line from standard input, and writes one JSON object for each line, blank and faulty
    ones too. Each line stands alone, so any number of them run in constant memory. A line's mistakes are in its
    "diagnostics", and leave the exit code 0.`,
  flags: RULE_FLAGS,
  reference: () => ({
    Fields: [
      ['diagnostics', 'severity, code, message, start and end of each mistake'],
      ['tiles', 'The tile string as drawn, one item a tile'],
      ['score', 'han, fu, yakuman, yaku, points and deltas'],
      ['noWin', 'no-yaku, furiten or incomplete'],
      ['shanten, improving', 'With show=waits or show=discards'],
      ['kan', 'legal, and the reason if it is not'],
    ],
  }),
  examples: [`echo "234m567p3455s 7'77z | ron=2s" | mjt eval`, 'mjt eval --rules ema-2025 < hands.txt > results.jsonl'],
  run,
}

async function run(call: Call): Promise<number> {
  const [operand] = call.operands
  if (operand !== undefined && operand !== '-') {
    throw new UsageError(
      `eval reads standard input, not "${operand}". Write "mjt eval < FILE", or use "mjt score" for one hand.`,
    )
  }
  const settings = settingsHere(call)
  const resultOf = (body: string | EncodingError): object =>
    typeof body === 'string'
      ? toJson(evaluateTags([{ body, form: 'block' }], settings)[0]!)
      : { diagnostics: [{ severity: 'error', code: 'not-utf-8', message: body.message, start: 0, end: 0 }] }
  const answer = (body: string | EncodingError): string => `${printableJson(resultOf(body))}\n`
  for await (const lines of readLines(call.stdin, settings.encoding)) {
    await call.stdout.write(lines.map(answer).join(''))
    if (call.stdout.closed) break
  }
  return EXIT.ok
}
