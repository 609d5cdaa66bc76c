import mjt from '@tilemark/remark'

export default {
  title: 'Riichi notes',
  url: 'https://example.com',
  baseUrl: '/',
  presets: [['classic', { docs: { routeBasePath: '/', beforeDefaultRemarkPlugins: [mjt] }, blog: false }]],
  themeConfig: { navbar: { title: 'Riichi notes' }, colorMode: { respectPrefersColorScheme: true } },
}
