# shellcheck shell=bash
# Configures and builds the presets of CMakePresets.json, from the repository's root.

cores=$(getconf _NPROCESSORS_ONLN)

# Runs a command whose malloc asks for huge pages, which saves a compiler about a twentieth of its time on Linux.
with_huge_pages() {
  GLIBC_TUNABLES=glibc.malloc.hugetlb=1 "$@"
}

# The largest unity files take over a gigabyte to compile.
jobs_that_fit_in_memory() {
  awk '$1 == "MemTotal:" { print int($2 / 1500000) }' /proc/meminfo 2>/dev/null || echo "$cores"
}

# One compiler for each core, but no more than memory allows.
parallel_jobs() {
  local fits
  fits=$(jobs_that_fit_in_memory)
  if [ "$fits" -lt 1 ]; then echo 1; elif [ "$fits" -lt "$cores" ]; then echo "$fits"; else echo "$cores"; fi
}

# configure PRESET
configure() {
  cmake --preset "$1" --log-level=WARNING >/dev/null
}

# build PRESET [targets]
build() {
  configure "$1"
  with_huge_pages cmake --build --preset "$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(parallel_jobs)}" \
    ${2:+--target "${@:2}"}
}
