import { expect, it } from 'vitest'
import { findNearMisses } from '../src/index.ts'

const BODY = "234m567p3455s 7'77z | ron=2s | expect=8000"

it.each([
  ...['<<mjt: %>>', '<<#mjt %>>', '<<mjt %>>', '<<# mjt: %>>', '<<#mjt; %>>', '<<#mjt=%>>', '<<#mjt|%>>', '<<#mjt%>>'],
  ...['<#mjt: %>', '< <#mjt: %>>', '<<\n#mjt: %>>', '<<\u200b#mjt: %>>', '<<@mjt: %>>', '<<\\#mjt: %>>', '«mjt: %»'],
  ...[
    '＜＜#mjt: %＞＞',
    '＜＜＃ｍｊｔ：%＞＞',
    '<<#ｍｊｔ: %>>',
    '《#mjt: %》',
    '≪#mjt: %≫',
    '[[#mjt: %]]',
    '((#mjt: %))',
  ],
  ...['<<#mtj: %>>', '<<#mj: %>>', '<<#mjy: %>>', '<<#njt: %>>', '<<#mjtt: %>>', '&lt;&lt;#mjt: %&gt;&gt;'],
  ...['[mjt]%[/mjt]', '<mjt>%</mjt>', '{{mjt|%}}', '{{MJT: %}}', '{{#mjt|%}}', '{#mjt: %}', '{{< mjt % >}}'],
])('refuses the claim in %j, and mends it', (form) => {
  const text = `So ${form.replace('%', BODY)}.`
  const [miss, ...others] = findNearMisses(text)
  expect([miss, others]).toMatchObject([{ severity: 'error', code: 'almost-a-tag', span: { start: 3 } }, []])
  expect(findNearMisses(`So ${form.replace('%', '5m | size=2em')}, expect=8000.`)).toMatchObject([
    { severity: 'warning' },
  ])
  const mended = text.slice(0, miss.fix.span.start) + miss.fix.text + text.slice(miss.fix.span.end)
  expect(mended).toBe(form.startsWith('{') ? `So {{#mjt: ${BODY}}}.` : `So <<#mjt: ${BODY}>>.`)
})

it.each(['<<mjt: 5m>>', '{{mjt|@pon}}', '<<mjt: 東東東>>', '<<#mjt value=mangan>>', `#mjt: ${BODY}`, '{% mjt "5m" %}'])(
  'warns of %j',
  (text) => expect(findNearMisses(text)).toHaveLength(1),
)

it.each([
  ...['<<#mjt: 5m>>', '{{ #MJT：5m}}', '«#mjt: 5m»', '<<<#mjt: 5m>>', '<<#mjt: 5m', `\\<<mjt: ${BODY}>>`],
  ...['Run mjt check, then mjt score 123m.', 'No need to use #mjt.', 'mjt: 5m ago', 'Write #mjt: and then 5m.'],
  ...[
    '[mjt](https://example.com) 5m',
    '(mjt 2s)',
    '{{mjt}}',
    '<<mjt>>',
    '<<mjt: HAND>>',
    '[mjt: 5 stars]',
    '<mjt-hand>5m',
  ],
  ...[
    '{{#if: 5m | a=b}}',
    '{{mt|5m}}',
    '[[Mt 5m]]',
    '&lt;&lt;#mjt: 5m&gt;&gt; is a tag: see',
    `\\<\\<#mjt: ${BODY}\\>\\>`,
  ],
])('says nothing of %j', (text) => expect(findNearMisses(text)).toEqual([]))
