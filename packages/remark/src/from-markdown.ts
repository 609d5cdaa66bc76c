import { closerOf } from '@tilemark/shared'
import type { CompileContext, Extension, Token } from 'mdast-util-from-markdown'
import type { MjtTag } from './nodes.ts'

function enterTag(this: CompileContext, token: Token): void {
  const source = this.sliceSerialize(token)
  const node: MjtTag = { type: 'mjtTag', source, value: source }
  const image = this.stack.find((parent) => parent.type === 'image')
  if (image) ((image.data ??= {}).mjt ??= { tags: [] }).tags.push(node)
  this.enter(node, token)
}

function exitOpener(this: CompileContext, token: Token): void {
  const node = this.stack.at(-1)
  if (node?.type !== 'mjtTag') {
    // After a backslash, an opener is text.
    this.config.enter.data!.call(this, token)
    this.config.exit.data!.call(this, token)
    return
  }
  const { length } = this.sliceSerialize(token)
  if (length < node.source.length) node.body = node.source.slice(length, -closerOf(node.source).length)
}

function exitTag(this: CompileContext, token: Token): void {
  this.exit(token)
}

export const fromMarkdown: Extension = {
  enter: { mjtTag: enterTag },
  exit: { mjtOpener: exitOpener, mjtTag: exitTag },
}
