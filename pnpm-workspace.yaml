packages:
  - packages/*
  - test
  - bench
  - examples/*

onlyBuiltDependencies:
  - better-sqlite3
  - esbuild
