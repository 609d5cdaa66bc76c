/** How the manual writes the site's own address, which is known only in the reader's browser. */
export const SITE_ADDRESS = 'https://tilemark.example/'

/** A code block's HTML, in which `<SiteAddress />` shows the address that the reader came to. */
export function withSiteAddress(block: string): string {
  if (!block.includes(SITE_ADDRESS)) return block
  // Vue now reads the block, and must not take the code's braces for its own.
  return block
    .replace(/ v-pre(?:="")?/, '')
    .replaceAll('{', '&#123;')
    .replaceAll(SITE_ADDRESS, '<SiteAddress />')
}
