#!/usr/bin/env bash
# Runs pipelines on the direct runner, and saves what they print in ../logs with an image's paths.
# Usage: record.sh PYTHON GO_BINARY [PATTERN]
set -euo pipefail
python=$1 go_binary=$2 pattern=${3:-}
here=$(cd "$(dirname "$0")" && pwd)
prefix=$("$python" -c 'import sys; print(sys.prefix)')
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cp "$here"/inputs/* "$work"
cd "$work"

# record NAME COMMAND... keeps the command's output, whatever its exit status.
record() {
	[[ $1 == *$pattern* ]] || return 0
	{ "${@:2}" 2>&1 || true; } | sed -e "s|$work|/template|g" -e "s|$prefix|/usr/local|g" \
		-e "s|$(dirname "$go_binary")|/template|g" -e "s|$(go env GOPATH)|/go|g" >"$here/../logs/$1.log"
}

for file in "$here"/python/*.py; do
	cp "$file" main.py
	record "python-$(basename "$file" .py)" "$python" "$work/main.py"
done
for file in "$here"/yaml/*.yaml; do
	cp "$file" pipeline.yaml
	record "yaml-$(basename "$file" .yaml)" "$python" -m apache_beam.yaml.main --yaml_pipeline_file=pipeline.yaml
done
for name in $("$go_binary"); do
	record "go-$name" "$go_binary" -pipeline "$name"
done
