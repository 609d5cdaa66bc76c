import mjt from '@tilemark/remark'

const markdown = { beforeDefaultRemarkPlugins: [mjt] }

export default {
  title: 'Riichi notes',
  url: 'https://example.com',
  baseUrl: '/',
  presets: [['classic', { docs: markdown, blog: markdown, pages: markdown }]],
}
