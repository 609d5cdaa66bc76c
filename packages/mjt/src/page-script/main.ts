// The script of built pages. `npm run reference` bundles it into output/script-code.ts.
import { defineElements } from './index.ts'

defineElements()
