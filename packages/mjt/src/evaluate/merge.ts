import type { Position } from '../position/position.ts'
import type { Diagnostic } from '../types.ts'

/** Joins each ruleset's diagnostics. One that only some of the rulesets give is prefixed with their names. */
export function merge(
  situations: readonly Position['situation'][],
  found: readonly (readonly Diagnostic[])[],
): Diagnostic[] {
  const byText = new Map<string, { diagnostic: Diagnostic; names: Set<string> }>()
  found.forEach((diagnostics, index) => {
    for (const diagnostic of diagnostics) {
      const key = `${diagnostic.span.start} ${diagnostic.message}`
      if (!byText.has(key)) byText.set(key, { diagnostic, names: new Set() })
      byText.get(key)!.names.add(situations[index]!.rules)
    }
  })
  return Array.from(byText.values(), ({ diagnostic, names }) => {
    if (names.size === situations.length) return diagnostic
    // A fix for one ruleset would be wrong for the others.
    const { fix: _fix, ...rest } = diagnostic
    return { ...rest, message: `Under ${[...names].join(', ')}: ${diagnostic.message}` }
  })
}
