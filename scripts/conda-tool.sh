#!/usr/bin/env bash
# conda-tool.sh PACKAGE[=VERSION]: installs a program from conda-forge, once, and prints the folder that holds it.
set -euo pipefail

prefix="${XDG_CACHE_HOME:-$HOME/.cache}/design-gate-tools/${1//=/-}"
if [ ! -d "$prefix/bin" ]; then
  if ! installer=$(command -v micromamba || command -v mamba || command -v conda); then
    echo "$1 could not be installed. It comes from conda-forge, and there is no micromamba, mamba or conda. Install one of them." >&2
    exit 1
  fi
  "$installer" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$1" >&2
fi
echo "$prefix/bin"
