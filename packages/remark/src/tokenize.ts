import { matchTag } from '@tilemark/mjt'
import { closerOf } from '@tilemark/shared'
import type { Code, Construct, Extension, State } from 'micromark-util-types'
import { closeEmphasis, openEmphasis } from './emphasis.ts'
import { mergeDataBeforeTag } from './merge-data.ts'
import type {} from './nodes.ts'

export const LESS_THAN = 60
export const LEFT_BRACE = 123
const LEFT_GUILLEMET = 171
const BACKSLASH = 92
const ASTERISK = 42
const TILDE = 126

const isMarker = (code: Code): code is number => code === LESS_THAN || code === LEFT_BRACE || code === LEFT_GUILLEMET

export const isLineEnding = (code: Code): boolean => code !== null && code < -2

/** micromark gives tabs as negative codes. */
export const characterOf = (code: number): string => (code < 0 ? ' ' : String.fromCharCode(code))

/**
 * `<<#mjt:`. It gathers what could be an opener and lets `matchTag` judge, as every other host does.
 * Docusaurus turns `{{#` in a heading into `{\{#`. MDX could only reject that, so there it is an opener too.
 */
function opener(mdx: boolean): Construct {
  return {
    partial: true,
    tokenize(effects, ok, nok) {
      let marker: Code
      let text = ''
      const start: State = (code) => {
        if (!isMarker(code)) return nok(code)
        marker = code
        effects.enter('mjtOpener')
        effects.consume(code)
        if (code === LEFT_GUILLEMET) {
          text = '«'
          return name
        }
        return mdx && code === LEFT_BRACE ? backslash : second
      }
      const backslash: State = (code) => {
        if (code !== BACKSLASH) return second(code)
        effects.consume(code)
        return second
      }
      const second: State = (code) => {
        if (code === null || code !== marker) return nok(code)
        text = characterOf(code).repeat(2)
        effects.consume(code)
        return name
      }
      const name: State = (code) => {
        if (code === null || isLineEnding(code)) return nok(code)
        const character = characterOf(code)
        text += character
        const last = character === ':' || character === '：'
        if (last ? !matchTag(text, 0) : !/[\s#＃mjt]|[^ -~]/i.test(character)) return nok(code)
        effects.consume(code)
        if (!last) return name
        effects.exit('mjtOpener')
        return ok
      }
      return start
    },
  }
}

/** The rest of a tag, with its closer. It gives up at the next opener, which keeps unclosed tags linear. */
function rest(marker: number, anyOpener: Construct): Construct {
  const closer = closerOf(characterOf(marker)).charCodeAt(0)
  return {
    partial: true,
    tokenize(effects, ok, nok) {
      // As in `matchTag`, a caption's own «quotes» close nothing.
      let quotes = 0
      const between: State = (code) => {
        if (code === null) return nok(code)
        if (isLineEnding(code)) {
          effects.enter('mjtLineEnding')
          effects.consume(code)
          effects.exit('mjtLineEnding')
          return between
        }
        return isMarker(code) ? effects.check(anyOpener, nok, data)(code) : data(code)
      }
      const data: State = (code) => {
        effects.enter('mjtData')
        return consume(code)
      }
      const consume: State = (code) => {
        effects.consume(code)
        if (marker !== LEFT_GUILLEMET) return code === closer ? closing : inside
        if (code === marker) quotes++
        if (code !== closer || quotes-- > 0) return inside
        effects.exit('mjtData')
        return ok
      }
      const inside: State = (code) => {
        if (code === null || isLineEnding(code) || isMarker(code)) {
          effects.exit('mjtData')
          return between(code)
        }
        return consume(code)
      }
      const closing: State = (code) => {
        if (code !== closer) return inside(code)
        effects.consume(code)
        effects.exit('mjtData')
        return ok
      }
      return between
    },
  }
}

/** A whole tag, or else just its opener, so that no other construct takes a part of that. */
function tag(marker: number, anyOpener: Construct): Construct {
  const tagRest = rest(marker, anyOpener)
  return {
    name: 'mjtTag',
    resolveTo: mergeDataBeforeTag,
    tokenize(effects, ok, nok) {
      const before = this.events.at(-1)?.[1]
      const end: State = (code) => {
        effects.exit('mjtTag')
        openEmphasis(before)
        return ok(code)
      }
      return (code) => {
        effects.enter('mjtTag')
        return effects.attempt(anyOpener, (next) => effects.attempt(tagRest, end, end)(next), nok)(code)
      }
    },
  }
}

/** `\<<#mjt:`. A plain escape covers one character, and MDX would reject the `<#` that it leaves. */
function escape(plainOpener: Construct): Construct {
  return {
    name: 'mjtEscape',
    tokenize(effects, ok, nok) {
      const end: State = (code) => {
        effects.exit('mjtEscape')
        return ok(code)
      }
      return (code) => {
        effects.enter('mjtEscape')
        effects.enter('escapeMarker')
        effects.consume(code)
        effects.exit('escapeMarker')
        return effects.attempt(plainOpener, end, nok)
      }
    },
  }
}

export function tagSyntax(mdx: boolean): Extension {
  const anyOpener = opener(mdx)
  return {
    text: {
      [LESS_THAN]: tag(LESS_THAN, anyOpener),
      [LEFT_BRACE]: tag(LEFT_BRACE, anyOpener),
      [LEFT_GUILLEMET]: tag(LEFT_GUILLEMET, anyOpener),
      [BACKSLASH]: escape(opener(false)),
      [ASTERISK]: closeEmphasis,
      [TILDE]: closeEmphasis,
    },
  }
}
