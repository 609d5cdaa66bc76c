// Puts beside the bundle what comes from @tilemark/mjt: an icon, the grammar, the settings schema and a licence.
import { copyFileSync, writeFileSync } from 'node:fs'
import { Resvg } from '@resvg/resvg-js'
import { tilesToSvg } from '@tilemark/mjt'
import { bodyGrammar } from './grammar.mjs'

const inDist = (name) => new URL(`../dist/${name}`, import.meta.url)

function tile(name, x, y, turn) {
  const data = Buffer.from(tilesToSvg(name)).toString('base64')
  return `<image href="data:image/svg+xml;base64,${data}" x="-62" y="-88" width="124" height="176" transform="translate(${x} ${y}) rotate(${turn})"/>`
}

const icon = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256">
  <rect width="256" height="256" rx="48" fill="#17614a"/>${tile('1s', 86, 124, -9)}${tile('7z', 176, 134, 9)}
</svg>`
writeFileSync(inDist('icon.png'), new Resvg(icon, { font: { loadSystemFonts: false } }).render().asPng())

writeFileSync(inDist('body.json'), bodyGrammar())

const schema = new URL(import.meta.resolve('@tilemark/mjt/schema.json'))
copyFileSync(schema, inDist('schema.json'))
copyFileSync(new URL('FONT-LICENSE', schema), inDist('FONT-LICENSE'))
