/** What hosts put in markdown-it's `env` to say which page this is. */
interface HostEnv {
  /** Eleventy. The rest of its `env` is the site's own data, so this comes first. */
  page?: { inputPath?: unknown }
  /** VS Code. */
  currentDocument?: { fsPath?: unknown }
  /** VitePress, where `path` is the page after rewrites. */
  realPath?: unknown
  /** VuePress. */
  filePath?: unknown
  file?: unknown
  path?: unknown
  frontmatter?: unknown
  /** VitePress and VuePress. */
  sfcBlocks?: unknown
}

export const isVuePage = (env: unknown): boolean => Boolean((env as HostEnv | undefined)?.sfcBlocks)

export function pageOf(env: unknown): { file: string | undefined; frontMatter: unknown } {
  const { page, currentDocument, realPath, filePath, file, path, frontmatter } = (env ?? {}) as HostEnv
  const paths = [page?.inputPath, currentDocument?.fsPath, realPath, filePath, file, path]
  return { file: paths.find((value) => typeof value === 'string'), frontMatter: frontmatter }
}
