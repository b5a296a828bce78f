# shellcheck shell=bash
# The part of ./dev that checks the system, and installs what is missing. `need` takes entries of the form
# PACKAGE:PROOF, where the proof is a program or a header that shows the package to be there on any system.

say() { printf 'dev: %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }

is_present() {
  local package=${1%%:*} proof=${1#*:}
  if [[ -n $proof && $proof != *.h && $proof != *.hpp ]]; then
    has "$proof"
  elif has apt-get; then
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]]
  else
    # What lies in no fixed place, such as a font, has no proof.
    [[ -z $proof ]] || printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$proof" | c++ -E -x c++ - &>/dev/null
  fi
}

# require_version NAME FOUND OLDEST
require_version() {
  if [[ -n $2 ]] && ! printf '%s\n' "$3" "$2" | sort --version-sort --check=silent; then
    say "croupier needs $1 $3 or newer, and this system has $2"
    exit 1
  fi
}

# The version of a package that apt would install, or nothing.
offered_version() {
  ! has apt-cache || LC_ALL=C apt-cache policy "$1" | sed -nE 's/^ *Candidate: ([0-9]+:)?([0-9.]+).*/\2/p'
}

# The README states these versions too.
check_versions() {
  local compiler=${CXX:-c++}
  require_version glibc "$(getconf GNU_LIBC_VERSION 2>/dev/null | cut -d ' ' -f 2)" 2.34
  if has cmake; then
    require_version CMake "$(cmake --version | sed -n 's/^cmake version //p')" 3.22
  else
    require_version CMake "$(offered_version cmake)" 3.22
  fi
  if ! has "$compiler"; then
    require_version GCC "$(offered_version g++)" 11
  elif [[ $("$compiler" --version) == *clang* ]]; then
    require_version Clang "$("$compiler" -dumpversion)" 16
  else
    require_version GCC "$("$compiler" -dumpversion)" 11
  fi
}

need() {
  local entry missing=() as_root=()
  check_versions
  for entry in "$@"; do is_present "$entry" || missing+=("${entry%%:*}"); done
  ((${#missing[@]} > 0)) || return 0
  if ! has apt-get; then
    say "these are missing, by their Debian names; install their like and try again: ${missing[*]}"
    exit 1
  fi
  if ((EUID != 0)); then
    if ! has sudo; then
      say "there is no sudo here; as root, run: apt-get install ${missing[*]}"
      exit 1
    fi
    as_root=(sudo)
  fi
  say "installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
  exec 9<"${BASH_SOURCE[0]}" && flock 9 # Another ./dev may be installing too.
  "${as_root[@]}" apt-get update -qq >&2
  check_versions # A fresh system knows what it offers only now.
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
  exec 9<&-
}
