#!/usr/bin/env bash
# Usage: same_results.sh PROGRAM PROGRAM. Two builds must write the same bytes for every example.
set -euo pipefail

examples=$(cd "$(dirname "$0")/../tournaments/examples" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# compare OUTPUT ARGUMENT...
compare() {
  local side
  for side in 0 1; do
    rm -rf "${scratch:?}/$side"
    "${programs[side]}" "${@:2}" --out "$scratch/$side" --quiet --no-report 2>"$scratch/errors" ||
      { cat "$scratch/errors" && exit 1; }
  done
  cmp "$scratch/0/$1" "$scratch/1/$1"
}

programs=("$1" "$2")
for example in "$examples"/*.yaml; do
  compare results.json run "$example" --games 400 --set expect=[]
done
compare results.json run uno --games 20 --set 'agents=[expert, {type: ismcts, params: {iterations: 50}}]'
compare tuned.yaml tune "$examples/uno_tune.yaml" --set tune.budget=5e4
cmp <("$1" solve video_poker --json) <("$2" solve video_poker --json)
echo "The two programs give the same results."
