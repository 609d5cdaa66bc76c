// The block editor's script.
import { edit, save } from './hand-block.ts'
import { reportErrorsOnSave } from './save-notice.ts'
import { HAND_BLOCK, wp } from './wordpress.ts'

wp.blocks.registerBlockType(HAND_BLOCK, { edit, save })
reportErrorsOnSave()
