#!/usr/bin/env bash
# Checks the module's format, validates it and its example, and runs its tests against a mocked Google provider.
# To work offline, name a folder of providers that is laid out as registry.terraform.io/hashicorp/NAME/VERSION/PLATFORM.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
init=(init -backend=false -input=false)
if (($# > 0)); then
  source=$(cd "$1/registry.terraform.io" && pwd)
  for provider in "$source"/hashicorp/*/*/*; do
    link=$work/providers/registry.opentofu.org${provider#"$source"}
    mkdir -p "$link"
    ln -s "$provider"/* "$link"
  done
  init+=("-plugin-dir=$work/providers")
fi

cp -R "$(dirname "$0")" "$work/module"
cd "$work/module"
tofu fmt -check -diff -recursive
for folder in . example; do
  tofu -chdir="$folder" "${init[@]}" >/dev/null
  tofu -chdir="$folder" validate
done
tofu test
