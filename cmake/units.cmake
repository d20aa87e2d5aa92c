# Compiles each target's sources several at a time, as one unit, since most of a file's cost is its headers. Files that
# declare the same name go into different units, so a helper in an unnamed namespace needs no unique name.

# Larger units save little more, and leave cores idle.
set(pitstone_most_files_in_unit 12)

# The names that a source declares outside its functions and classes. The formatter starts those lines at the margin.
function(pitstone_declared_names text result)
  string(REGEX REPLACE "\\[\\[[^]]*\\]\\] " "" text "${text}")
  # Brackets and semicolons would upset CMake's lists.
  string(REGEX REPLACE "[][;]" "(" text "${text}")
  string(REGEX REPLACE "\nnamespace [^\n]*" "" text "${text}")
  string(REGEX MATCHALL "\n[a-zA-Z][^\n]*" lines "${text}")
  set(names "")
  foreach(line IN LISTS lines)
    if(line MATCHES "^\n(class|struct|enum class|enum) ([A-Za-z0-9_]+)")
      list(APPEND names ${CMAKE_MATCH_2})
      continue()
    endif()
    string(REGEX REPLACE "<[^=]*> " " " line "${line}")
    if(line MATCHES "^[^({=]* ([A-Za-z0-9_]+) ?[({=]")
      list(APPEND names ${CMAKE_MATCH_1})
    endif()
  endforeach()
  set(${result} ${names} PARENT_SCOPE)
endfunction()

# Puts each source into the first unit that has room, and none of its names.
function(pitstone_divide_into_units target)
  get_target_property(folder ${target} SOURCE_DIR)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder} NORMALIZE)
    get_source_file_property(generated ${source} TARGET_DIRECTORY ${target} GENERATED)
    if(generated)
      continue()
    endif()
    file(READ ${source} text)
    # Either would reach into the files that follow.
    if(text MATCHES "\n(#define|using namespace) ")
      continue()
    endif()
    pitstone_declared_names("${text}" names)

    set(unit 0)
    while(TRUE)
      set(others ${names_in_${unit}})
      list(REMOVE_ITEM others ${names})
      list(LENGTH files_in_${unit} size)
      if("${others}" STREQUAL "${names_in_${unit}}" AND size LESS pitstone_most_files_in_unit)
        break()
      endif()
      math(EXPR unit "${unit} + 1")
    endwhile()
    list(APPEND names_in_${unit} ${names})
    list(APPEND files_in_${unit} ${source})
    set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${unit})
  endforeach()
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ON
    UNITY_BUILD_MODE GROUP
    UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
endfunction()

# Does so for every target in a folder and below it.
function(pitstone_build_in_units folder)
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    if(type MATCHES "^(STATIC_LIBRARY|EXECUTABLE)$")
      pitstone_divide_into_units(${target})
    endif()
  endforeach()
  get_directory_property(children DIRECTORY ${folder} SUBDIRECTORIES)
  foreach(child IN LISTS children)
    pitstone_build_in_units(${child})
  endforeach()
endfunction()
