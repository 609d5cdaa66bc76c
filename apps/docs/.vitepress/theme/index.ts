import '@fontsource-variable/fraunces/wght.css'
import type { Theme } from 'vitepress'
import DefaultTheme from 'vitepress/theme'
import '../../src/styles/palette.css'
import '../../src/styles/frame.css'
import '../../src/styles/prose.css'
import '../../src/styles/controls.css'
import SiteAddress from '../../src/components/SiteAddress.vue'
import { keepTablesFitted } from '../../src/tables/fit.ts'
import PaymentTable from '../../src/tables/PaymentTable.vue'
import RulesetTable from '../../src/tables/RulesetTable.vue'
import YakuFacts from '../../src/tables/YakuFacts.vue'
import YakuTable from '../../src/tables/YakuTable.vue'

export default {
  extends: DefaultTheme,
  setup: keepTablesFitted,
  enhanceApp({ app }) {
    for (const [name, component] of Object.entries({ PaymentTable, RulesetTable, SiteAddress, YakuFacts, YakuTable })) {
      app.component(name, component)
    }
  },
} satisfies Theme
