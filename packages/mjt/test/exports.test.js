import { expect, it } from 'vitest'
import * as mjt from '../src/index.ts'

it('exports only what it means to keep', () => {
  expect(Object.keys(mjt).sort()).toEqual([
    'EvaluationCache',
    'OPTIONS',
    'YAKU_NAMES',
    'describeViews',
    'evaluateInSteps',
    'evaluateTags',
    'findNearMisses',
    'findOption',
    'findTags',
    'findUnread',
    'findUnreadInElement',
    'matchTag',
    'outlineTag',
    'preparation',
    'readOption',
    'readSettings',
    'renderEvaluations',
    'renderTags',
    'suggestClaims',
    'summarize',
    'tilesToSvg',
    'toHtml',
    'toJson',
    'toSentence',
    'toSvg',
    'toText',
    'unclosedTag',
  ])
})
