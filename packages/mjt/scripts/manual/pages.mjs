// Makes docs/views.md and docs/claims.md: a section for each row of mjt's tables, with its words and an example.
import { existsSync, readFileSync } from 'node:fs'
import { describeViews, evaluateTags, findTags, OPTIONS, toSentence } from '../../src/index.ts'
import { CLAIM_ROWS, FALSE_CLAIM, INTRO as CLAIMS_INTRO, RULES } from './claims.mjs'
import { FIGURES_INTRO, INTRO as VIEWS_INTRO, VALUES_INTRO, VIEW_ROWS } from './views.mjs'

const LINE_LENGTH = 80
const code = (text) => `\`${text}\``
const generated = (file) => `<!-- Made by \`npm run reference\`. Edit packages/mjt/scripts/manual/${file}. -->`

function evaluated(body, form) {
  const [evaluation] = evaluateTags([{ body, form }])
  const [problem] = evaluation.diagnostics
  if (problem) throw new Error(`The example "${body}" has a problem. ${problem.message}`)
  return evaluation
}

/** Breaks a long line after an option, so that it fits a code block. */
function wrapped(text) {
  const lines = ['']
  for (const part of text.split(/(?<= \|)\s/)) {
    const line = `${lines.at(-1)} ${part}`.trim()
    if (line.length <= LINE_LENGTH || lines.at(-1) === '') lines[lines.length - 1] = line
    else lines.push(part)
  }
  return lines.join('\n')
}

/** The repository can't draw tags, so it shows `standIn`. The site draws the example in its place. */
const live = (example, standIn) => `\`\`\`md live\n${wrapped(example)}\n\`\`\`\n\n${standIn}`

function figureExample(name) {
  const input = new URL(`../../../../ref/${name}.txt`, import.meta.url)
  if (!existsSync(input)) throw new Error(`The figure "${name}" has no example. Write a tag's body in ref/${name}.txt.`)
  const body = readFileSync(input, 'utf8').trim()
  evaluated(body, 'block')
  return live(`<<#mjt: ${body}>>`, `![The figure that this tag draws](../ref/${name}.wide.png)`)
}

/** A sentence with one tag, which must have the option that it is an example of. */
function sentenceExample(option, example = '') {
  const [tag] = findTags(example)
  const body = tag && example.slice(tag.bodyStart, tag.bodyEnd).trim()
  if (!body?.split(' | ').some((part) => part === option || (option.endsWith('=') && part.startsWith(option)))) {
    throw new Error(`${option} has no example that uses it. Write one in packages/mjt/scripts/manual/.`)
  }
  const shown = example.slice(0, tag.start) + toSentence(evaluated(body, 'inline')) + example.slice(tag.end)
  return live(example, `> ${shown}`)
}

/** Each row of a table with its words. The words must be for exactly those rows. */
function withWords(rows, words, file) {
  const names = rows.map(({ name }) => name)
  const odd = [...names, ...Object.keys(words)].find((name) => !names.includes(name) || !Object.hasOwn(words, name))
  if (odd) throw new Error(`The rows of packages/mjt/scripts/manual/${file} differ from mjt's table in "${odd}".`)
  return rows.map((row) => ({ ...row, ...words[row.name] }))
}

const table = (head, rows) => [head, head.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
const linkTo = (name) => `[${code(name)}](#${name})`

export function viewsPage(rows = describeViews()) {
  const views = withWords(rows, VIEW_ROWS, 'views.mjs')
  const [figures, values] = ['figure', 'value'].map((wanted) => views.filter(({ form }) => form === wanted))
  const section = ({ name, summary, about = `${summary}.` }, example) => [`### ${name}`, about, example]
  const chosen = (names) => names.map((name) => code(`${name}=`)).join(', ')
  return [
    '# Views',
    generated('views.mjs'),
    VIEWS_INTRO,
    '## Figures',
    FIGURES_INTRO,
    table(
      ['`show=`', 'Shows', 'Also chosen by'],
      figures.map(({ name, summary, chosenBy }) => [linkTo(name), summary, chosen(chosenBy)]),
    ),
    ...figures.flatMap((view) => section(view, figureExample(view.name))),
    '## Values',
    VALUES_INTRO,
    table(
      ['`show=`', 'Gives'],
      values.map(({ name, summary }) => [linkTo(name), summary]),
    ),
    ...values.flatMap((view) => section(view, sentenceExample(`show=${view.name}`, view.example))),
  ].join('\n\n')
}

export function claimsPage(rows = OPTIONS.filter(({ group }) => group === 'claim')) {
  const claims = withWords(rows, CLAIM_ROWS, 'claims.mjs')
  const [{ diagnostics }] = evaluateTags([{ body: FALSE_CLAIM, form: 'block' }])
  return [
    '# Claims',
    generated('claims.mjs'),
    CLAIMS_INTRO,
    `\`\`\`md\n<<#mjt: ${FALSE_CLAIM}>>\n\`\`\``,
    `> ${diagnostics[0].message}`,
    RULES,
    `The claims are ${claims.map(({ name }) => linkTo(name)).join(', ')}.`,
    ...claims.flatMap(({ name, about, values, example }) => [
      `## ${name}`,
      about,
      ...(values ? [`The names are ${values.map(code).join(', ')}.`] : []),
      sentenceExample(`${name}=`, example),
    ]),
  ].join('\n\n')
}
