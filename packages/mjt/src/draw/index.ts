export { drawRiver, drawTiles, RIVER_ROW } from './drawing.ts'
export { spriteFor } from './sprite.ts'
export { imageOf, standaloneSvg } from './standalone.ts'
export type { Brace, DrawnTile, DrawOptions, Mark } from './types.ts'
