import fc from 'fast-check'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { SAMPLE } from '../src/playground/sample.ts'
import { Shelf, titleOf } from '../src/playground/shelf.ts'

let isFull

/** Like a browser's, its keys are its own properties. */
class Storage {
  getItem(key) {
    return this[key] ?? null
  }
  setItem(key, value) {
    if (isFull && this === localStorage) throw new Error('QuotaExceededError')
    this[key] = value
  }
  removeItem(key) {
    delete this[key]
  }
}

function newBrowser() {
  isFull = false
  vi.stubGlobal('localStorage', new Storage())
}

function reload(editorText) {
  const shelf = new Shelf(editorText)
  shelf.resume()
  return shelf
}

function newTab(editorText) {
  vi.stubGlobal('sessionStorage', new Storage())
  return reload(editorText)
}

const texts = (shelf) => shelf.list().map(({ text }) => text)

beforeEach(newBrowser)
afterEach(() => vi.unstubAllGlobals())

it("keeps no sample, and opens a new tab on the writer's draft and not on a shared page", () => {
  const shelf = newTab()
  expect([shelf.open.value.text, shelf.list()]).toEqual([SAMPLE, []])
  shelf.write('Mine')
  shelf.receive('Theirs')
  shelf.receive('Theirs')
  for (let edit = 1; edit <= 500; edit++) shelf.write(`Theirs ${edit}`)
  expect(reload().open.value).toMatchObject({ text: 'Theirs 500', shared: true })
  expect(newTab().open.value).toMatchObject({ text: 'Mine', shared: false })
  expect(texts(shelf).sort()).toEqual(['Mine', 'Theirs 500'])
})

it("makes a draft of the text that a tab's editor held before there were drafts", () => {
  newTab('From the release')
  expect(texts(newTab())).toEqual(['From the release'])
})

// People have drafts stored like this. Never change it.
it('opens a stored draft, and passes over what is no draft', () => {
  localStorage.setItem('tilemark-draft:1-2', '{"id":"1-2","text":"Kept","shared":false,"changed":1}')
  localStorage.setItem('tilemark-draft:3-4', '{"id":')
  expect(texts(newTab())).toEqual(['Kept'])
})

it('holds what a full storage refuses through a reload, and stores it once there is room', () => {
  let shelf = newTab()
  shelf.write('Old')
  shelf.start('')
  shelf.write('Short')
  isFull = true
  shelf.write('Longer')
  shelf.write('Longer still')
  shelf = reload()
  expect(shelf.unsaved.value).toMatchObject([{ text: 'Longer still' }])
  isFull = false
  shelf.delete(shelf.list().find(({ text }) => text === 'Old'))
  expect([shelf.unsaved.value, texts(newTab())]).toEqual([[], ['Longer still']])
})

it('works with no storage at all', () => {
  vi.stubGlobal('localStorage', undefined)
  vi.stubGlobal('sessionStorage', undefined)
  const shelf = reload()
  shelf.write('Mine')
  shelf.receive('Theirs')
  expect([texts(shelf).sort(), shelf.unsaved.value.length]).toEqual([['Mine', 'Theirs'], 2])
})

it('loses no text of two tabs that write at once', () => {
  const move = fc.tuple(fc.nat(1), fc.constantFrom('write', 'write', 'new', 'link', 'open', 'fill', 'free'), fc.nat())
  const property = fc.property(fc.array(move, { maxLength: 30, size: 'max' }), (moves) => {
    newBrowser()
    const tabs = [newTab(), newTab()]
    const written = []
    for (const [step, [tab, name, number]] of moves.entries()) {
      const shelf = tabs[tab]
      if (name === 'write') shelf.write(`${shelf.open.value.text}(${step})`)
      if (name === 'link') shelf.receive(`(${step})`)
      if (name === 'write' || name === 'link') written.push(`(${step})`)
      if (name === 'new') shelf.start('')
      if (name === 'open') shelf.show(shelf.list()[number % shelf.list().length] ?? shelf.open.value)
      if (name === 'fill' || name === 'free') isFull = name === 'fill'
    }
    isFull = false
    for (const shelf of tabs) shelf.keep()
    const kept = texts(newTab()).join()
    expect(written.filter((words) => !kept.includes(words))).toEqual([])
  })
  fc.assert(property, { numRuns: 500 })
})

it.each([
  ['---\nmjt:\n  rules: ema-2016\n---\n\n## Furiten\nText', 'Furiten'],
  [' \n', 'Empty draft'],
])('names %j', (text, title) => expect(titleOf({ text })).toBe(title))
