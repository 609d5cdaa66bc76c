import { execFile } from 'node:child_process'
import { cpSync, existsSync, mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { inject } from 'vitest'
import { root, userEnv } from './tarballs.js'

/** Runs a program with these options of `execFile`, and gives `{ code, stdout, stderr }`. */
export function attemptWith(options, program, ...args) {
  return new Promise((resolve) => {
    execFile(program, args, { maxBuffer: 1 << 28, ...options }, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    )
  })
}

/** Runs a program as a user's shell would. */
export const attempt = (cwd, program, ...args) => attemptWith({ cwd, env: userEnv() }, program, ...args)

/** The standard output of an attempt that must have succeeded. */
export function outputOf({ code, stdout, stderr }, command = 'A command') {
  if (code !== 0) throw new Error(`${command} ended with ${code}:\n${stdout}\n${stderr}`)
  return stdout
}

export async function succeed(cwd, program, ...args) {
  return outputOf(await attempt(cwd, program, ...args), [program, ...args].join(' '))
}

export const newFolder = (name) => mkdtempSync(join(inject('runFolder'), `${name}-`))

/** A new repository that holds what a clone would if the working tree were committed now. */
export async function copyRepository() {
  const copy = newFolder('repository')
  const listing = await succeed(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  for (const file of listing.split('\0').filter((file) => file && existsSync(join(root, file)))) {
    cpSync(join(root, file), join(copy, file), { recursive: true })
  }
  const git = (...args) => succeed(copy, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args)
  await git('init', '--initial-branch=main')
  await git('add', '--all')
  await git('commit', '--no-gpg-sign', '--no-verify', '--message=Copy')
  return copy
}
