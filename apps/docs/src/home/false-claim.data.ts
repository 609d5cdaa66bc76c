import markdownItMjt from '@tilemark/markdown-it'
import MarkdownIt from 'markdown-it'

interface FailedBuild {
  readonly source: string
  readonly message: string
}

const source = "<<#mjt: 234m567p3455s 7'77z | ron=2s\n  | expect=1 han 40 fu>>"

/** What the plugin really says to a false claim, for the home page to quote. */
export declare const data: FailedBuild

export default {
  load(): FailedBuild {
    try {
      new MarkdownIt().use(markdownItMjt, { config: false }).render(source, { file: 'post.md' })
    } catch (error) {
      return { source, message: (error as Error).message }
    }
    throw new Error('The false claim on the home page was accepted.')
  },
}
