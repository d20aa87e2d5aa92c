foreach(layer system table event store bots service net cli)
  add_subdirectory(${layer})
endforeach()
