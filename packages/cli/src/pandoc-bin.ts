#!/usr/bin/env node
import { filter } from './pandoc/main.ts'

process.exitCode = await filter(process.argv.slice(2), process)
