import { readFileSync } from 'node:fs'

export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] }

/** Presses a Copy button. Gives the clipboard's text, or its image's width and number of colours. */
export async function copied(page, name) {
  await page.getByRole('button', { name: `Copy ${name}` }).click()
  await page.getByText(`Copied the ${name}.`).waitFor()
  return page.evaluate(async () => {
    const [item] = await navigator.clipboard.read()
    if (!item.types.includes('image/png')) return navigator.clipboard.readText()
    const image = await createImageBitmap(await item.getType('image/png'))
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')
    canvas.drawImage(image, 0, 0)
    const pixels = new Uint32Array(canvas.getImageData(0, 0, image.width, image.height).data.buffer)
    return { width: image.width, colours: new Set(pixels).size }
  })
}

/** Presses a button, and gives the name and the bytes of the file that it saves. */
export async function saved(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: button }).click()])
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) }
}
