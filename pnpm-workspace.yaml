packages:
  - packages/*
  - apps/*
  - hosts/*
  - bench
  - e2e

# The extension is packed, never signed or published from here, so these need no native parts.
ignoredBuiltDependencies:
  - '@vscode/vsce-sign'
  - keytar
