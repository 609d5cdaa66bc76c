import type { Evaluation, Settings } from '@tilemark/mjt'
import type { Spot } from './find.ts'

const SCOPE = 'data-mjt-scope'

const nameScopeOf = ({ element }: Spot): string => element.closest(`[${SCOPE}]`)?.getAttribute(SCOPE) ?? ''

/** Tags share their names only with those under the same `data-mjt-scope`, such as the tags of one post in a list. */
export function byNameScope(spots: readonly Spot[]): Spot[][] {
  const groups = new Map<string, Spot[]>()
  for (const spot of spots) {
    const scope = nameScopeOf(spot)
    if (!groups.has(scope)) groups.set(scope, [])
    groups.get(scope)!.push(spot)
  }
  return [...groups.values()]
}

interface Link {
  readonly spot: Spot
  /** This and `references` begin with the tag's scope. */
  readonly id: string | undefined
  /** Its `@name`, and that of its `follows=`. */
  readonly references: readonly string[]
  readonly settings: Settings
}

function scopedNames(spot: Spot, { id, reference, follows }: Evaluation): Pick<Link, 'id' | 'references'> {
  const scope = nameScopeOf(spot)
  return {
    id: id && `${scope} ${id.name}`,
    references: [reference, follows].flatMap((one) => (one ? `${scope} ${one.name}` : [])),
  }
}

/** The tags drawn so far that have an `id=` or an `@name`, so that later content can join in. */
export class PageNames {
  private links = new Map<Spot, Link>()

  remember(spots: readonly Spot[], evaluations: readonly Evaluation[], settings: Settings): void {
    spots.forEach((spot, index) => {
      const { id, references } = scopedNames(spot, evaluations[index]!)
      if (id || references.length > 0) this.links.set(spot, { spot, id, references, settings })
    })
  }

  /** Forgets the tags that have left the page. */
  sweep(): void {
    for (const spot of this.links.keys()) if (!spot.element.isConnected) this.links.delete(spot)
  }

  /** The earlier tags that these need. A name of their own comes first, and then the latest. */
  neededBy(spots: readonly Spot[], evaluations: readonly Evaluation[]): Spot[] {
    const names = spots.map((spot, index) => scopedNames(spot, evaluations[index]!))
    const wanted = new Set(names.flatMap(({ references }) => references))
    const own = new Set(names.map(({ id }) => id))
    const earlier = new Map(Array.from(this.links.values(), (link) => [link.id, link]))
    const needed: Spot[] = []
    for (const name of wanted) {
      const link = own.has(name) ? undefined : earlier.get(name)
      if (!link) continue
      needed.push(link.spot)
      for (const reference of link.references) wanted.add(reference)
    }
    return needed
  }

  /** The other tags that build on these, at any remove, grouped by the settings they were drawn with. */
  dependentsOf(spots: readonly Spot[]): Map<Settings, Spot[]> {
    const users = new Map<string, Link[]>()
    for (const link of this.links.values()) {
      for (const reference of link.references) {
        if (!users.has(reference)) users.set(reference, [])
        users.get(reference)!.push(link)
      }
    }
    const reached = new Set(spots)
    const dependents = new Map<Settings, Spot[]>()
    for (const source of reached) {
      const id = this.links.get(source)?.id
      for (const { spot, settings } of (id && users.get(id)) || []) {
        if (reached.has(spot)) continue
        reached.add(spot)
        if (!dependents.has(settings)) dependents.set(settings, [])
        dependents.get(settings)!.push(spot)
      }
    }
    return dependents
  }
}
