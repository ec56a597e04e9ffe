version: "2"
linters:
  default: standard
  enable: [copyloopvar, errorlint, gocritic, intrange, misspell, modernize, nilerr, revive, thelper, unconvert, unparam, usestdlibvars, wastedassign]
  settings:
    govet:
      enable: [nilness, unusedwrite]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
run:
  allow-parallel-runners: true
