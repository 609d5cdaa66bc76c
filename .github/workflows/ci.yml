name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    name: ${{ matrix.step }}
    strategy:
      fail-fast: false
      matrix:
        step: [unit, lint]
    runs-on: ubuntu-latest
    timeout-minutes: 20
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - run: .ci/run ${{ matrix.step }}

  e2e:
    strategy:
      fail-fast: false
      matrix:
        shard: [1/3, 2/3, 3/3]
    runs-on: ubuntu-latest
    timeout-minutes: 40
    # The end-to-end tests install Debian's browsers and the hosts that they test.
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      # For the editors, Pandoc, Quarto, and the oldest and newest Node.
      - uses: mamba-org/setup-micromamba@v2
        with: { init-shell: none }
      - run: .ci/run e2e --shard=${{ matrix.shard }}

  # The cases are licensed apart. Until the variable names their repository, this job shows as skipped, not as passed.
  conformance:
    if: vars.CONFORMANCE_REPOSITORY != ''
    runs-on: ubuntu-latest
    timeout-minutes: 20
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v4
        with: { path: tilemark }
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.CONFORMANCE_REPOSITORY }}
          token: ${{ secrets.CONFORMANCE_TOKEN || github.token }}
          path: shared
      - run: git config --global --add safe.directory '*'
      - run: tilemark/.ci/run conformance
