#!/usr/bin/env bash
# Usage: install.sh BUILD_FOLDER. Uses croupier from outside the checkout, as a stranger would: from the Debian
# package, and through FetchContent from a git URL. The package is unpacked into a scratch folder, not the system.
set -euo pipefail

source=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
step() { printf 'install test: %s\n' "$*"; }

# try_out PROGRAM EXAMPLES: with the tutorials built in the current folder.
try_out() {
  "$1" run "$2/uno.yaml" --quiet
  test -s results/uno/report.html
  "$1" run uno_agent/tournament.yaml --quiet --out results/unloader
  "$1" check kuhn_poker/tournament.yaml --suite
  "$1" run kuhn_poker/tournament.yaml --quiet --out results/kuhn
  python3 - <<'PYTHON'
import json
standings = json.load(open("results/kuhn/results.json"))["variants"][0]["standings"]
score = next(standing["score"] for standing in standings if standing["agent"] == "First")
error = (score["high"] - score["low"]) / 4
assert error < 0.002 and abs(score["mean"] + 1 / 18) < 4 * error, score
PYTHON
  "$1" replay results/kuhn v1m1g1 | grep -c 'is dealt'
  "$1" run kuhn_poker/tournament.yaml --quiet --out results/mixed --games 20 --set 'sweep={seed: [1, 2]}' \
    --set "agents=[ismcts, {type: learned, params: {decisions: 2000}}, {type: external, params: {command: [python3, '$2/bot.py']}}]"
  test -s results/mixed/report.html
}

step "from the package"
dpkg-deb --extract "$1"/croupier_*.deb "$scratch/root"
prefix=$scratch/root/usr
for file in croupier/tournament.schema.json bash-completion/completions/croupier zsh/vendor-completions/_croupier; do
  test -s "$prefix/share/$file"
done
for page in "$prefix"/share/doc/croupier/{README.md,docs/*.md}; do
  sed -nE 's/\]\(([^#)]+)/\n@\1\n/gp' "$page" | sed -n '/^@https:/d; s/^@//p' | (cd "$(dirname "$page")" && xargs -r ls -dL >/dev/null)
done
warnings=$(groff -man -ww -z "$prefix/share/man/man1/croupier.1" 2>&1)
test -z "$warnings"
(cd "$prefix/include" && find croupier -name '*.h' -printf '#include <%p>\n') |
  c++ -std=c++20 -fsyntax-only -I "$prefix/include" -x c++ -

# try_tutorials FOLDER NAME: builds a copy of those tutorials against the package, and runs them.
try_tutorials() {
  cp -r "$1" "$scratch/$2"
  cd "$scratch/$2"
  for tutorial in uno_agent kuhn_poker embedding; do
    cmake -S $tutorial -B $tutorial/build -G Ninja -DCMAKE_PREFIX_PATH="$prefix" --log-level=WARNING >/dev/null
    cmake --build $tutorial/build >/dev/null
  done
  try_out "$prefix/bin/croupier" "$prefix/share/croupier/examples"
  embedding/build/standings uno_agent/tournament.yaml | grep '^unloader: 0\.'
  test "$(embedding/build/alarm_clock)" = '9 h: breakfast'
}

try_tutorials "$prefix/share/croupier/tutorials" packaged
embedding/build/pause_and_resume 2>/dev/null | tr '\n' ' ' | grep -c 'Played [1-9][0-9]* more.*1,000,000 games'
test -s results/paused/report.html

for version in 1 2; do
  step "the tutorials of version 0.$version.0"
  try_tutorials "$source/tests/fixtures/version$version/tutorials" "released$version"
done

step "from a git URL, with another compiler and another build type"
cp -r "$source/tutorials" "$scratch/fetched"
cd "$scratch/fetched"
cat >CMakeLists.txt <<CMAKE
cmake_minimum_required(VERSION 3.24)
project(fetched CXX)
include(FetchContent)
FetchContent_Declare(croupier GIT_REPOSITORY "file://$source" GIT_TAG $(git -C "$source" rev-parse HEAD) OVERRIDE_FIND_PACKAGE)
FetchContent_MakeAvailable(croupier)
add_subdirectory(uno_agent \${PROJECT_SOURCE_DIR}/uno_agent/build)
add_subdirectory(kuhn_poker \${PROJECT_SOURCE_DIR}/kuhn_poker/build)
CMAKE
cmake -S . -B build -G Ninja -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_BUILD_TYPE=MinSizeRel -DCROUPIER_MPI=OFF \
  --log-level=WARNING >/dev/null
cmake --build build --parallel "$(nproc)" >/dev/null
try_out build/_deps/croupier-build/croupier "$PWD/build/_deps/croupier-src/tournaments/examples"
"$source/tests/same_results.sh" "$prefix/bin/croupier" build/_deps/croupier-build/croupier
step "a build without MPI stops under a launcher"
(PMIX_RANK=0 build/_deps/croupier-build/croupier run uno 2>&1 || echo "exit $?") | tr '\n' ' ' | grep 'built without MPI.*exit 2'
step "passed"
