# shellcheck shell=bash
# clang-tidy over a build that is divided into units (cmake/units.cmake), from the repository's root.

# tidy_each FOLDER [options], for each file on standard input
tidy_each() {
  xargs --no-run-if-empty --delimiter '\n' -n 1 -P "$(parallel_jobs)" clang-tidy --quiet -p "$@"
}

# tidy_sources FOLDER, for the sources on standard input
tidy_sources() {
  local sources units united file status=0
  mapfile -t sources
  mapfile -t units < <(sed -n 's|^ *"file": "\(.*/Unity/.*\)",\?$|\1|p' "$1/compile_commands.json")
  united=$(sed -n 's/^#include "\(.*\)"$/\1/p' "${units[@]}" </dev/null)
  {
    printf '%s\n' "${units[@]}"
    for file in "${sources[@]}"; do grep -qxF "$PWD/$file" <<<"$united" || echo "$file"; done
  } | tidy_each "$1" --checks=-misc-unused-using-decls || status=1

  # This check looks only at the file that it is given, and not at what a unit includes.
  for file in "${sources[@]}"; do
    if grep -P '^using (?!namespace )[^=]*$' -q "$file"; then echo "$file"; fi
  done | tidy_each "$1" --checks='-*,misc-unused-using-decls' || status=1
  return "$status"
}
