name: Release

# With changesets waiting, this opens a pull request that versions the packages. Once that is merged, it publishes them.
on:
  workflow_dispatch:

permissions:
  contents: read

concurrency: release

jobs:
  release:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment: npm
    permissions:
      contents: write
      pull-requests: write
      # For npm's trusted publishing, which needs npm 11.5.1 or later.
      id-token: write
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm test
      - run: pnpm install --frozen-lockfile
      - run: pnpm lint:packages
      - uses: changesets/action@v1
        with:
          version: pnpm exec changeset version
          publish: node scripts/publish.mjs
          title: Version the packages
          commit: Version the packages
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
