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
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # The end-to-end tests install Debian's Chromium and the hosts that they test.
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      # For the editors, and the oldest and newest Node.
      - uses: mamba-org/setup-micromamba@v2
        with: { init-shell: none }
      - run: .ci/run
