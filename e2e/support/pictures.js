// Takes and compares the pictures of ref/. See docs/architecture.md.
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import pixelmatch from 'pixelmatch'
import { PNG } from 'pngjs'
import { inject } from 'vitest'
import { launchChromium } from './chromium.js'
import { root } from './tarballs.js'

export const REF = join(root, 'ref')

/** Debian's fonts-noto-cjk, which has Latin letters too. */
const FONT_FOLDER = '/usr/share/fonts/opentype/noto'
const FONT_FILES = ['NotoSansCJK-Regular.ttc', 'NotoSansCJK-Bold.ttc']
export const FONT = 'Noto Sans CJK JP'

/** How far a pixel's colour may be off, from 0 to 1. It allows for the rounding below, and for other antialiasing. */
const TOLERANCE = 0.1
/** A kept picture's colours are rounded to this step, which makes its file much smaller. */
const COLOUR_STEP = 5

/** The tag's body in each `ref/NAME.txt`, by its name. */
export function inputs() {
  const files = readdirSync(REF).filter((file) => file.endsWith('.txt'))
  return Object.fromEntries(files.map((file) => [file.slice(0, -4), readFileSync(join(REF, file), 'utf8').trim()]))
}

/** A Chromium that knows one font only, so the machine's other fonts and its font settings change nothing. */
export function launchWithOneFont() {
  const folder = join(inject('runFolder'), 'font')
  mkdirSync(folder)
  for (const file of FONT_FILES) {
    if (!existsSync(join(FONT_FOLDER, file))) throw new Error(`The pictures need ${file}. Install fonts-noto-cjk.`)
    symlinkSync(join(FONT_FOLDER, file), join(folder, file))
  }
  const config = join(folder, 'fonts.conf')
  writeFileSync(
    config,
    `<fontconfig><dir>${folder}</dir><cachedir>${folder}-cache</cachedir>
      <match><edit name="family" mode="assign" binding="strong"><string>${FONT}</string></edit></match></fontconfig>`,
  )
  return launchChromium({
    args: ['--font-render-hinting=none', '--disable-lcd-text', '--force-color-profile=srgb'],
    env: { ...process.env, FONTCONFIG_FILE: config },
  })
}

export const decode = (png) => PNG.sync.read(png)

export function encode({ width, height, data }) {
  const rounded = data.map((value) => COLOUR_STEP * Math.round(value / COLOUR_STEP))
  return PNG.sync.write({ width, height, data: rounded }, { colorType: 2, filterType: 0, deflateStrategy: 0 })
}

/** How two pictures differ, in words and as a picture with those pixels in red. Undefined if they look the same. */
export function difference(actual, kept) {
  const { width, height } = actual
  if (width !== kept.width || height !== kept.height) {
    return { words: `It is ${width} by ${height} pixels, and was ${kept.width} by ${kept.height}.` }
  }
  const data = Buffer.alloc(actual.data.length)
  const count = pixelmatch(actual.data, kept.data, data, width, height, { threshold: TOLERANCE })
  return count > 0 ? { words: `${count} pixels differ.`, picture: { width, height, data } } : undefined
}
