import { mkdirSync, writeFileSync } from 'node:fs'
import { ARTIFACTS } from './artifacts.js'

const out = new URL('dist/', import.meta.url)
mkdirSync(out, { recursive: true })
for (const { file, make } of ARTIFACTS) writeFileSync(new URL(file, out), make())
