declare module 'markdown-it-footnote' {
  export default function plugin(md: object): void
}
