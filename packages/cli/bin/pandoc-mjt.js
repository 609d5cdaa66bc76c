#!/usr/bin/env node
// This file exists before any build, so that a workspace install can link it.
import '../dist/pandoc-bin.js'
