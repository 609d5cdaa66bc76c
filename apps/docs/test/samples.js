// Type-checks the code samples of a Markdown text, and makes programs of them that check their own `expr // value` comments.
import { basename } from 'node:path'
import { remark } from 'remark'
import ts from 'typescript'
import { visit } from 'unist-util-visit'

const { SyntaxKind } = ts
const KEYWORDS = [SyntaxKind.TrueKeyword, SyntaxKind.FalseKeyword, SyntaxKind.NullKeyword]
/** A first line that names a file marks code for a host to run, such as its config. */
const FILE_NAME = /^\/\/ \S+\.[cm]?[jt]s\b/

export function samplesOf(markdown) {
  const samples = []
  visit(remark().parse(markdown), 'code', ({ lang, value, position }) => {
    if (!['js', 'ts', 'javascript', 'typescript', 'mjs'].includes(lang)) return
    samples.push({ code: value, lang, line: position.start.line, forHost: FILE_NAME.test(value) })
  })
  return samples
}

const parse = (code) => ts.createSourceFile('sample.ts', code, ts.ScriptTarget.Latest, true)

function isLiteral(node) {
  if (ts.isPrefixUnaryExpression(node)) return isLiteral(node.operand)
  if (ts.isArrayLiteralExpression(node)) return node.elements.every(isLiteral)
  if (ts.isObjectLiteralExpression(node)) {
    return node.properties.every(({ initializer }) => initializer && isLiteral(initializer))
  }
  return ts.isLiteralExpression(node) || KEYWORDS.includes(node.kind) || node.getText() === 'undefined'
}

function statedValue(rest) {
  const comment = /^ *\/\/ (.+)/.exec(rest)?.[1]
  const { statements, parseDiagnostics } = parse(`(${comment})`)
  return comment && parseDiagnostics.length === 0 && isLiteral(statements[0].expression.expression)
    ? comment
    : undefined
}

function withCheck(statement, value) {
  if (ts.isVariableStatement(statement)) {
    return `${statement.getText()};mustEqual(${statement.declarationList.declarations[0].name.getText()}, ${value})`
  }
  const { expression } = statement
  const logged = ts.isCallExpression(expression) && expression.expression.getText() === 'console.log'
  return `;mustEqual(${(logged ? expression.arguments[0] : expression).getText()}, ${value})`
}

/** A sample as JavaScript. Throws if it doesn't parse. */
export function programOf(code) {
  let checked = code
  const rewrite = (node) => {
    const value = (ts.isExpressionStatement(node) || ts.isVariableStatement(node)) && statedValue(code.slice(node.end))
    if (value) checked = checked.slice(0, node.getStart()) + withCheck(node, value) + checked.slice(node.end)
    // From the end, so that the offsets before it hold.
    else node.getChildren().toReversed().forEach(rewrite)
  }
  rewrite(parse(code))
  const { outputText, diagnostics } = ts.transpileModule(checked, {
    compilerOptions: { target: 'esnext', module: 'esnext', verbatimModuleSyntax: true },
    reportDiagnostics: true,
  })
  if (diagnostics.length > 0) throw new SyntaxError(ts.flattenDiagnosticMessageText(diagnostics[0].messageText, '\n'))
  return `import { deepStrictEqual as mustEqual } from 'node:assert'\n${outputText}`
}

/** The errors of one strict `tsc` program, by file. JavaScript is checked too, as a reader's editor would. */
export function typeErrorsOf(files, typeRoots) {
  const { options } = ts.convertCompilerOptionsFromJson({
    strict: true,
    checkJs: true,
    noEmit: true,
    skipLibCheck: true,
    target: 'esnext',
    module: 'nodenext',
    types: ['node'],
    typeRoots,
  })
  const errors = {}
  for (const { file, start, messageText } of ts.getPreEmitDiagnostics(ts.createProgram(files, options))) {
    const line = file ? file.getLineAndCharacterOfPosition(start).line + 1 : 0
    ;(errors[file ? basename(file.fileName) : 'program'] ??= []).push(
      `line ${line}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`,
    )
  }
  return errors
}
