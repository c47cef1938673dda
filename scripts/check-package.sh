#!/usr/bin/env bash
# Proves what the tests cannot: the package works once installed, and the Action works on the Node that GitHub gives it.
set -euo pipefail
cd "$(dirname "$0")/.."

node --import tsx test/package/installed.ts

node24=$(scripts/conda-tool.sh nodejs=24)
"$node24/node" --version
"$node24/node" node_modules/vitest/vitest.mjs run test/hosts/action test/pull-request/previews/previews.test.ts
