import mjt from '@tilemark/markdown-it/eleventy'

export default function (eleventyConfig) {
  eleventyConfig.addPlugin(mjt)
}
