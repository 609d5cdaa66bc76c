import { startServer } from '@tilemark/language-server'
import { EXIT, UsageError, type Call, type Command } from '../command.ts'

export const command: Command = {
  usage: '--stdio',
  description: `Runs the language server. An editor starts it, and gets diagnostics, hovers, hints, completion and quick
    fixes for the tags in Markdown, MDX, wiki text and HTML.`,
  flags: { stdio: { summary: 'Talk to the editor over standard input and output' } },
  examples: ['mjt lsp --stdio'],
  run,
}

async function run({ flags, operands }: Call): Promise<number> {
  if (!flags.has('stdio') || operands.length > 0) {
    throw new UsageError('An editor starts this command, as "mjt lsp --stdio". To check files, use "mjt check".')
  }
  startServer()
  return EXIT.ok
}
