foreach(layer system table event store service net cli)
  add_subdirectory(${layer})
endforeach()
