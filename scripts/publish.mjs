// The Release workflow's last step. npm accepts a trusted publisher only for a package that names its repository.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { publicPackages } from './packages.mjs'
import { pnpm } from './pnpm.mjs'

const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = process.env
if (!server || !name) throw new Error('Packages are published by the Release workflow. See docs/releasing.md.')

for (const { id, folder, manifest } of publicPackages()) {
  const repository = { type: 'git', url: `git+${server}/${name}.git`, directory: `packages/${id}` }
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify({ ...manifest, repository }, null, 2)}\n`)
}
pnpm('exec', 'changeset', 'publish')
