// The part of the block editor's global `wp` that we use.
export interface Block {
  readonly clientId: string
  readonly name: string
  readonly attributes: Readonly<Record<string, unknown>>
  readonly innerBlocks: readonly Block[]
}

export interface HandProps {
  readonly clientId: string
  readonly attributes: { readonly body: string }
  setAttributes(attributes: { body: string }): void
}

interface Select {
  (store: 'core/block-editor'): { getBlocks(rootClientId?: string): readonly Block[] }
  (store: 'core/editor'): { isSavingPost(): boolean; isAutosavingPost(): boolean } | null | undefined
}

interface Notices {
  createWarningNotice(text: string, options: { id: string }): void
  removeNotice(id: string): void
}

interface WordPress {
  blockEditor: { PlainText: unknown; useBlockProps: (() => object) & { save(): object } }
  blocks: {
    getSaveContent(name: string, attributes: object): string
    registerBlockType(name: string, type: Record<'edit' | 'save', (props: HandProps) => unknown>): void
  }
  components: { Button: unknown }
  data: {
    dispatch(store: 'core/notices'): Notices
    select: Select
    subscribe(listener: () => void): void
    useSelect<Value>(read: (select: Select) => Value, dependencies: readonly unknown[]): Value
  }
  element: {
    createElement(type: unknown, props: object | null, ...children: unknown[]): unknown
    useMemo<Value>(make: () => Value, dependencies: readonly unknown[]): Value
  }
  i18n: { __(text: string, domain: 'tilemark'): string; sprintf(format: string, ...values: unknown[]): string }
}

export const { wp, tilemarkSite } = globalThis as unknown as {
  wp: WordPress
  tilemarkSite: { settings: unknown; language: string }
}

export const HAND_BLOCK = 'tilemark/hand'
