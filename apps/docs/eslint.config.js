import vue from 'eslint-plugin-vue'
import tseslint from 'typescript-eslint'
import shared from '../../eslint.config.js'

export default [
  ...shared,
  { ignores: ['.vitepress/.temp/'] },
  // The site's own tsconfig.json gives the types here, and needs the packages built. Only vue-tsc can type a component.
  { languageOptions: { parserOptions: { tsconfigRootDir: import.meta.dirname } } },
  ...vue.configs['flat/essential'],
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: tseslint.parser } } },
]
