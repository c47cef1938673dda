#!/usr/bin/env bash
# Runs actionlint on this project's workflows, the examples, and what `design-gate init` writes for each kind of host.
set -euo pipefail
cd "$(dirname "$0")/.."

command -v actionlint >/dev/null || PATH="$(scripts/conda-tool.sh actionlint):$PATH"
cli="$PWD/dist/cli.js"
projects=$(mktemp -d)
trap 'rm -rf "$projects"' EXIT
for marker in README.md vercel.json netlify.toml wrangler.toml staticwebapp.config.json; do
  mkdir "$projects/$marker"
  (cd "$projects/$marker" && touch "$marker" && node "$cli" init >/dev/null)
done
# GitHub documents `queue` under `concurrency`, but actionlint does not know the key yet.
actionlint -ignore 'unexpected key "queue" for "concurrency" section' \
  .github/workflows/*.yml examples/workflows/*.yml "$projects"/*/.github/workflows/*.yml
echo "The workflows pass actionlint."
