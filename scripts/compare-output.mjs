// Compares every output of this checkout with a commit's, byte for byte, for each tag of that commit's guide and
// manual, and of the conformance cases where they lie beside the checkout.
// Usage: npm run build && node scripts/compare-output.mjs COMMIT
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { root } from './pnpm.mjs'

const SHOWN_DIFFERENCES = 5
const CONTEXT = 80
const CASES = join(root, '../shared/conformance')

const git = (cwd, ...args) => execFileSync('git', args, { cwd, encoding: 'utf8' }).trim()
const load = (checkout, name) => import(pathToFileURL(join(checkout, 'packages', name, 'dist/index.js')))
const digest = (text) => createHash('sha256').update(text).digest('base64')

function buildCommit(commit, checkout) {
  if (!existsSync(checkout)) git(root, 'clone', '--quiet', '--no-checkout', '.', checkout)
  git(checkout, 'checkout', '--quiet', commit)
  execFileSync(process.execPath, ['scripts/workspace.mjs', 'build'], { cwd: checkout, stdio: 'inherit' })
}

/** Each page in both languages, with its tags as written, all inline and all as blocks. */
async function guidePages(checkout) {
  const { checkDocument } = await load(checkout, 'check')
  const files = git(checkout, 'ls-files', 'apps/docs/*.md', 'docs/*.md', 'examples/*.md').split('\n')
  return files.flatMap((file) => {
    const { tags, settings } = checkDocument(readFileSync(join(checkout, file), 'utf8'))
    const asForm = (wanted) =>
      tags.map(({ body, form }) => ({ body, form: form === 'fence' ? form : (wanted ?? form) }))
    return [undefined, 'inline', 'block'].flatMap((form) =>
      ['en', 'ja'].map((lang) => ({ tags: asForm(form), settings: { ...settings, lang } })),
    )
  })
}

function casePages() {
  if (!existsSync(CASES)) {
    console.warn('The conformance cases are not beside this checkout, so only the guide is compared.')
    return []
  }
  return readdirSync(CASES)
    .filter((file) => file.endsWith('.jsonl'))
    .flatMap((file) => readFileSync(join(CASES, file), 'utf8').split('\n').filter(Boolean))
    .map((line) => ({ tags: [{ body: JSON.parse(line).example, form: 'block' }], settings: {} }))
}

function outputsOf(mjt, { tags, settings }) {
  const evaluations = mjt.evaluateTags(tags, settings)
  const page = mjt.renderEvaluations(evaluations)
  return evaluations.map((evaluation, index) => {
    const text = mjt.toText(evaluation, { color: true })
    const sprite = index === 0 && page.sprite ? mjt.toHtml(page.sprite) : ''
    return {
      html: sprite + mjt.toHtml(page.tags[index].element) + page.tags[index].text,
      svg: text && mjt.toSvg(evaluation),
      text: [text, mjt.summarize(evaluation), ...mjt.suggestClaims(evaluation)].join('\n'),
      json: JSON.stringify([mjt.toJson(evaluation), evaluation.diagnostics, evaluation.standalone]),
    }
  })
}

/** The commit's pages, with a digest of each output. They are worked out once, and kept in `folder`. */
async function savedOutputs(commit, folder) {
  const [file, checkout] = [join(folder, 'outputs.json'), join(folder, 'checkout')]
  if (!existsSync(file)) {
    mkdirSync(folder, { recursive: true })
    buildCommit(commit, checkout)
    const mjt = await load(checkout, 'mjt')
    const digestsOf = (outputs) => Object.entries(outputs).map(([kind, text]) => [kind, digest(text)])
    const pages = [...(await guidePages(checkout)), ...casePages()]
    writeFileSync(file, JSON.stringify(pages.map((page) => ({ page, digests: outputsOf(mjt, page).map(digestsOf) }))))
  }
  return JSON.parse(readFileSync(file, 'utf8'))
}

function showDifference(then, now) {
  let at = 0
  while (then[at] === now[at] && at < then.length) at++
  const around = (text) => JSON.stringify(text.slice(Math.max(0, at - CONTEXT), at + CONTEXT))
  console.log(`  then: ${around(then)}\n  now:  ${around(now)}`)
}

if (process.argv.length !== 3) {
  console.error('Name the commit to compare with: node scripts/compare-output.mjs COMMIT')
  process.exit(2)
}
const commit = git(root, 'rev-parse', '--verify', '--end-of-options', `${process.argv[2]}^{commit}`)
const folder = join(tmpdir(), `tilemark-output-${commit}`)
const saved = await savedOutputs(commit, folder)
const [before, after] = await Promise.all([load(join(folder, 'checkout'), 'mjt'), load(root, 'mjt')])
const differing = { html: 0, svg: 0, text: 0, json: 0 }
let compared = 0
for (const { page, digests } of saved) {
  outputsOf(after, page).forEach((outputs, index) => {
    compared++
    for (const [kind, expected] of digests[index]) {
      if (digest(outputs[kind]) === expected || ++differing[kind] > SHOWN_DIFFERENCES) continue
      console.log(`${kind} differs for ${JSON.stringify(page.tags[index])}`)
      showDifference(outputsOf(before, page)[index][kind], outputs[kind])
    }
  })
}
console.log(`Of ${compared} tags, these many differ:`, differing)
process.exitCode = Object.values(differing).some(Boolean) ? 1 : 0
