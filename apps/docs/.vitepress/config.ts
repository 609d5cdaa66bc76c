import { defineConfig } from 'vitepress'
import { logoFile } from '../src/build/logo.ts'
import { configureMarkdown } from '../src/build/markdown.ts'
import { notPages, pagePath, REPOSITORY, SITE, resolveFromSite } from '../src/build/pages.ts'
import { search } from '../src/build/search.ts'
import { guideSidebar, manualSidebar } from '../src/build/sidebar.ts'

const base = process.env.SITE_BASE ?? '/'
const manual = manualSidebar()

export default defineConfig({
  title: 'Tilemark',
  description: 'A riichi mahjong rules guide and hand calculator, in which every example is computed and verified.',
  lang: 'en-GB',
  base,
  cleanUrls: true,
  metaChunk: true,
  // The pages are in two places, here and in docs/, so the source is the whole repository.
  srcDir: REPOSITORY,
  srcExclude: notPages(),
  rewrites: pagePath,
  head: [['link', { rel: 'icon', type: 'image/svg+xml', href: `${base}logo.svg` }]],
  markdown: {
    config: configureMarkdown,
    theme: { light: 'github-light-high-contrast', dark: 'github-dark-default' },
  },
  vite: {
    plugins: [logoFile(), resolveFromSite()],
    publicDir: false,
    resolve: { alias: [{ find: /^.*\/VPSidebarItem\.vue$/, replacement: `${SITE}src/components/SidebarItem.vue` }] },
    // Left outside the bundle, a package would be looked up from the repository's root, in another version.
    ssr: { noExternal: true },
    // The playground holds an editor and both Markdown engines. Only its own page loads it.
    build: { chunkSizeWarningLimit: 1500 },
  },
  themeConfig: {
    logo: { src: '/logo.svg', alt: '' },
    nav: [
      { text: 'Rules guide', link: '/guide/', activeMatch: '^/guide/' },
      { text: 'Calculator', link: '/calculator' },
      { text: 'Playground', link: '/playground' },
      { text: 'Manual', link: manual[0]!.items![0]!.link!, activeMatch: '^/manual/' },
    ],
    sidebar: { '/guide/': guideSidebar(), '/manual/': manual },
    search,
    footer: { message: 'Tilemark is free software, under the MIT licence.' },
    notFound: { title: 'Noten', quote: 'There is no page at this address.', linkText: 'Back to the start' },
  },
})
