import { matchTag } from '@tilemark/mjt'
import type { Construct, Extension, State } from 'micromark-util-types'
import { characterOf, isLineEnding, LEFT_BRACE, LESS_THAN } from './tokenize.ts'

const JSX_FLOW = 'mdxJsxFlowTag'
const PAUSE = ['mjtLine', JSX_FLOW, 'mdxFlowExpression']
const JSX_OR_EXPRESSION = /(?:<[^<>]*>|\{[^{}]*\})\s*/y

export function isMdx(extensions: readonly Extension[]): boolean {
  return extensions.some(({ flow }) => [flow?.[LESS_THAN]].flat().some((construct) => construct?.name === JSX_FLOW))
}

/** Whether MDX, reading the line as a row of JSX tags and expressions, would run into an opener. */
function reachesOpener(line: string): boolean {
  for (let at = 0; !matchTag(line, at); at = JSX_OR_EXPRESSION.lastIndex) {
    JSX_OR_EXPRESSION.lastIndex = at
    if (!JSX_OR_EXPRESSION.test(line)) return false
  }
  return true
}

const pause: Construct = {
  tokenize(effects, _ok, nok) {
    let line = ''
    const inside: State = (code) => {
      if (code === null || isLineEnding(code)) {
        if (reachesOpener(line)) this.parser.constructs.disable.null?.push(...PAUSE)
        return nok(code)
      }
      line += characterOf(code)
      effects.consume(code)
      return inside
    }
    return (code) => {
      effects.enter('mjtData')
      return inside(code)
    }
  },
}

const resume: Construct = {
  add: 'after',
  tokenize(_effects, _ok, nok) {
    const disabled = this.parser.constructs.disable.null
    if (disabled?.at(-PAUSE.length) === PAUSE[0]) disabled?.splice(-PAUSE.length)
    return nok
  },
}

/**
 * MDX takes a line that starts with `<` or `{` for a block of code, and throws if it isn't one. These two constructs
 * never match: one runs before MDX's and turns them off for a line that starts with a tag, and one runs after.
 */
export const mdxLines: Extension = { flow: { [LESS_THAN]: [pause, resume], [LEFT_BRACE]: [pause, resume] } }
