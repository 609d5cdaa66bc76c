declare module 'markdown-it-footnote' {
  export default function plugin(md: object): void
}

declare module 'markdown-it-task-lists' {
  export default function plugin(md: object): void
}
