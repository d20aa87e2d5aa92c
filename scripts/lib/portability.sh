# shellcheck shell=bash
# Checks that the source suits Windows, macOS and Arm, from the repository's root, without the minutes that a build for
# each would take.

mingw=x86_64-w64-mingw32
# The libraries' headers are the same on every system, so this machine's will do.
windows_flags=(-D_WIN32_WINNT=0x0A00 -DWIN32_LEAN_AND_MEAN -DNOMINMAX -idirafter /usr/include)

# Unpacks the oldest libc++ that the system offers, from 16 on, which is about what Xcode 15 has. It is not installed,
# because it would replace any other libc++. Sets the flags that use it, for the libcxx preset too.
unpack_libcxx() {
  local folder=$PWD/build/libcxx-packages version
  if [ ! -e "$folder/unpacked" ]; then
    apt-cache show libc++-dev >/dev/null 2>&1 || as_root apt-get update -qq
    version=$(apt-cache pkgnames libc++- | sed -n 's/^libc++-\([0-9]*\)-dev$/\1/p' | sort -n | awk '$1 >= 16 && !found++')
    mkdir -p "$folder"
    (
      cd "$folder" || exit
      apt-get download -qq -o APT::Sandbox::User="$(id -un)" lib{c++,c++abi,unwind}-"$version"-dev lib{c++1,c++abi1,unwind}-"$version"
      for package in *.deb; do dpkg-deb --extract "$package" .; done
      ln -sfn "usr/lib/llvm-$version" unpacked
    )
  fi
  export LIBCXX_COMPILE_FLAGS="-nostdinc++ -isystem $folder/unpacked/include/c++/v1"
  export LIBCXX_LINK_FLAGS="-Qunused-arguments -stdlib=libc++ -L$folder/unpacked/lib -Wl,-rpath,$folder/unpacked/lib,--disable-new-dtags"
}

# parse_layer FOLDER LEFT_OUT COMPILER [flags]. Compiles a layer as one file, without making code. LEFT_OUT matches the
# paths of sources that this system does not build.
parse_layer() {
  sources "$1/*.cpp" | grep -vE "$2|matching|operator_new" | sed 's/.*/#include "&"/' |
    with_huge_pages "${@:3}" -x c++ -std=c++20 -fsyntax-only -Wall -Wextra -Werror -Wno-missing-field-initializers \
      -I. -Iengine -Iengine/include -isystem build/portability/protocol \
      -isystem /usr/include/qrcodegen -DSPDLOG_COMPILED_LIB -DSPDLOG_FMT_EXTERNAL -DZLIB_CONST \
      -DPITSTONE_DOWNLOAD=1 '-DPITSTONE_VERSION="0"' -
}

# Writes the name of each function of pitstone::os that a folder of server/system defines, to FOLDER.txt.
# list_system_functions FOLDER NM COMPILER [flags]
list_system_functions() {
  local output=build/portability/$1
  sources "server/system/$1/*.cpp" | grep -v socket_wait | sed 's/.*/#include "&"/' |
    "${@:3}" -x c++ -std=c++20 -I. -c -o "$output.o" -
  "$2" --demangle --defined-only "$output.o" | grep -oP ' T \Kpitstone::os::[\w:~]+' | sort -u >"$output.txt"
}

# Without a link, nothing else would notice a function that was written only for POSIX.
check_windows_has_every_function() {
  list_system_functions posix nm g++
  list_system_functions windows "$mingw-nm" "$mingw-g++-posix" "${windows_flags[@]}"
  if grep -vxFf build/portability/windows.txt build/portability/posix.txt; then
    echo "server/system/windows/ lacks the functions above." >&2
    return 1
  fi
}

check_portability() {
  local layer layers=(engine protocol server/*/) status=0
  unpack_libcxx
  # Configuring writes the sources that are generated.
  cmake --preset unity -B build/portability --log-level=WARNING >/dev/null

  (
    for layer in "${layers[@]%/}"; do
      parse_layer "$layer" 'posix/|postgres/|with_postgres|web_push/' "$mingw-g++-posix" "${windows_flags[@]}"
    done
    check_windows_has_every_function
  ) &
  local windows=$!
  for layer in "${layers[@]%/}"; do
    # On Linux for Arm, `char` has no sign.
    # shellcheck disable=SC2086 # One flag to a word.
    parse_layer "$layer" 'windows/|without_postgres|without_push' clang++ $LIBCXX_COMPILE_FLAGS -funsigned-char \
      -include scripts/lib/mac-integers.h -isystem /usr/include/postgresql || status=1
  done
  wait "$windows" || status=1
  return "$status"
}
