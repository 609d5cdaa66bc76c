// The block editor's script.
import { checkOnEveryPause } from './check.ts'
import { edit, save } from './hand-block.ts'
import { Problems } from './problems.ts'
import { interceptSaving } from './saving.ts'
import { HAND_BLOCK, wp } from './wordpress.ts'

wp.blocks.registerBlockType(HAND_BLOCK, { edit, save })
wp.plugins.registerPlugin('tilemark', { render: Problems, icon: null })
checkOnEveryPause()
interceptSaving()
