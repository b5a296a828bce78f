#!/usr/bin/env bash
# Usage: fuzz.sh BUILD_FOLDER [SECONDS [READER...]]. What the fuzzers learn stays in the build folder, as does an
# input that finds a fault. Once that is mended, put the input into corpus/, where the tests read it.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
build=$1 seconds=${2:-60} readers=("${@:3}")
((${#readers[@]} > 0)) || mapfile -t readers < <(ls "$here/corpus")

status=0
for reader in "${readers[@]}"; do
  seeds=("$here/corpus/$reader")
  [[ $reader == tournament ]] && seeds+=("$here/../../tournaments/examples")
  mkdir -p "$build/corpus/$reader"
  if READER=$reader "$build/tests/croupier_fuzzer" -max_total_time="$seconds" -timeout=20 -dict="$here/words.dict" \
    -artifact_prefix="$build/$reader-" "$build/corpus/$reader" "${seeds[@]}" 2>"$build/$reader.log"; then
    echo "$reader: $(tail -n 1 "$build/$reader.log")"
  else
    grep -v '^#[0-9]' "$build/$reader.log" | tail -n 60
    status=1
  fi
done
exit $status
