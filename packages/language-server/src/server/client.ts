import type { InitializeParams } from 'vscode-languageserver/node'

/** What the editor at the other end can do. */
export interface Client {
  readonly hover: 'plaintext' | 'markdown' | 'images'
  readonly definitionLinks: boolean
  readonly refreshesHints: boolean
  /** Whether it knows VS Code's command that opens the list of completions. */
  readonly isVsCode: boolean
}

const VS_CODE = /visual studio code|vs ?cod|code-server|code - oss|cursor/i

export function describeClient({ capabilities, clientInfo, initializationOptions }: InitializeParams): Client {
  const { textDocument, workspace } = capabilities
  const isVsCode = VS_CODE.test(clientInfo?.name ?? '')
  // No capability says whether Markdown may hold an image, and an editor in a terminal would print all its bytes.
  const images = (initializationOptions as { hoverImages?: unknown } | null | undefined)?.hoverImages ?? isVsCode
  const markdown = textDocument?.hover?.contentFormat?.includes('markdown')
  return {
    hover: !markdown ? 'plaintext' : images === true ? 'images' : 'markdown',
    definitionLinks: textDocument?.definition?.linkSupport === true,
    refreshesHints: workspace?.inlayHint?.refreshSupport === true,
    isVsCode,
  }
}
