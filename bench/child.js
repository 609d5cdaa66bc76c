import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

/** Runs a script of `children/` in a new process, and returns the JSON that it prints. */
export function runChild(name, args = [], nodeFlags = []) {
  const script = fileURLToPath(new URL(`children/${name}.js`, import.meta.url))
  return JSON.parse(execFileSync(process.execPath, [...nodeFlags, script, ...args.map(String)], { encoding: 'utf8' }))
}
