foreach(layer system table store service net cli)
  add_subdirectory(${layer})
endforeach()
