import MiniSearch from 'minisearch'
import { expect, it } from 'vitest'
import engine from '../src/search/engine.ts'
import { pageTerms } from '../src/search/terms.ts'

const OPTIONS = { fields: ['title', 'titles', 'text'], storeFields: ['title', 'titles'] }
const SECTIONS = {
  pon: "234m567p3455s 7'77z is yakuhai (役牌), or 門前清自摸和とピンフ.",
  kan: '1z 0z05p0z, and the penalties that are paid.',
  part: 'A run such as 567p, in the calculator.',
}
const index = new MiniSearch({ ...OPTIONS, tokenize: pageTerms })
index.addAll(Object.entries(SECTIONS).map(([id, text]) => ({ id, title: '', titles: [], text })))
const { search } = engine.loadJSON(JSON.stringify(index), OPTIONS)

it.each([
  ...['567p234m', '777z5543s', '7’77z', '２３４ｍ', '2m3m4m', 'm234p567', '中中中', '234m067p'].map((hand) => [
    hand,
    ['pon'],
  ]),
  ["<<#mjt: 234m567p3455s 7'77z | ron=2s>>", ['pon']],
  ['5555p', ['kan']],
  ['765p', ['part', 'pon']],
  ...['役牌', '自摸', 'ピンフ', 'Yakuhai', 'what is a yakuhay?'].map((words) => [words, ['pon']]),
  ['penalty', ['kan']],
  ['calculato', ['part']],
  ...['234m567s', '7777z', '平和', 'hai', ''].map((query) => [query, []]),
])('%j finds %j', (query, ids) => {
  expect(search(query).map(({ id }) => id)).toEqual(ids)
})
