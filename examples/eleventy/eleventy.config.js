import mjt from '@tilemark/markdown-it/eleventy'

/** @param {import('@11ty/eleventy/UserConfig').default} eleventyConfig */
export default function (eleventyConfig) {
  eleventyConfig.addPlugin(mjt)
}
