#!/usr/bin/env node
import { main } from './main.ts'
import { guarded, mayBeLarge } from './memory-guard.ts'

const args = process.argv.slice(2)
const readsDocuments = ['check', 'render', 'site'].includes(args[0] ?? '')
process.exitCode = await guarded(readsDocuments && mayBeLarge(args.slice(1)), (host) => main(args, host))
