packages:
  - packages/*
  - apps/*

# Any script installs first, so `npx -y pnpm@10 SCRIPT` works on a fresh clone.
verifyDepsBeforeRun: install

pnpmfile: .config/pnpmfile.cjs

onlyBuiltDependencies:
  - better-sqlite3
  - esbuild
