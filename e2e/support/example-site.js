import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { newFolder } from './checkout.js'
import { stepsOf } from './manual.js'
import { oncePerRun } from './once-per-run.js'
import { newReader } from './reader.js'
import { root } from './tarballs.js'

/** What a page of the manual has its reader install. */
const ADDED_BY_THE_PAGE = /^@tilemark\/|^@astrojs\/markdown-remark$/
const CACHES = ['.astro', '.cache', '.vite']

/**
 * A copy of a site from examples/, as it was before its author read the manual, with these versions of its packages.
 * Installing a generator takes long, so the same versions give the same folder again, cleared of its last use.
 */
export async function siteWithoutTilemark(name, node, versions = {}) {
  const example = join(root, 'examples', name)
  const manifest = JSON.parse(readFileSync(join(example, 'package.json'), 'utf8'))
  const own = Object.entries(manifest.dependencies).filter(([dependency]) => !ADDED_BY_THE_PAGE.test(dependency))
  manifest.dependencies = { ...Object.fromEntries(own), ...versions }

  const folder = await oncePerRun([name, ...Object.values(manifest.dependencies)].join('-'), () => newFolder(name))
  const remove = (...path) => rmSync(join(folder, ...path), { recursive: true, force: true })
  for (const entry of readdirSync(folder)) if (!['node_modules', 'package-lock.json'].includes(entry)) remove(entry)
  for (const cache of CACHES) remove('node_modules', cache)

  cpSync(example, folder, { recursive: true, filter: (path) => !/(?:node_modules|package-lock\.json)$/.test(path) })
  for (const { file } of stepsOf(`${name}.md`)) if (file) remove(file)
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest, null, 2))
  await (await newReader({ node, folder })).run('npm install')
  return folder
}
