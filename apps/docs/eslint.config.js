import vue from 'eslint-plugin-vue'
import tseslint from 'typescript-eslint'
import shared from '../../eslint.config.js'

export default [
  ...shared,
  { ignores: ['.vitepress/.temp/'] },
  ...vue.configs['flat/essential'],
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: tseslint.parser } } },
]
