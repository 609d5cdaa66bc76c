import { describe, expect, it } from 'vitest'
import { ENGINES } from '../src/playground/engines.ts'
import { SAMPLE } from '../src/playground/sample.ts'

describe.each(Object.entries(ENGINES))('%s', (_, render) => {
  it('renders the sample with no error', () => {
    const html = render(SAMPLE)
    expect(html).toContain('1,000 points')
    expect(html).not.toMatch(/mjt-error|#mjt:/)
  })

  it('reads front matter', () => {
    const html = render('---\nmjt:\n  rules: ema-2016\n---\n\n<<#mjt: 123m456p23499s55z | ron=5z>>')
    expect(html).toContain('EMA 2016')
    expect(html).not.toContain('rules:')
  })

  it('shows raw HTML as text, and still draws a tag inside it', () => {
    const html = render('<div onclick="go()">\n<<#mjt: 5m>> <img src=x onerror=go()>\n</div>\n\n<script>go()</script>')
    expect(html).not.toMatch(/<(?:div|img|script)/)
    expect(html).toContain('div onclick')
    expect(html).toContain('<svg')
  })

  it.each(['[a](javascript:go())', '[a](JaVa&#83;cript:go())', '<javascript:go()>', '[a](data:text/html,x)'])(
    'makes no link of %s',
    (source) => expect(render(source)).not.toMatch(/<a [^>]*href/),
  )
})
