foreach(layer system table event store bots pictures service push net cli)
  add_subdirectory(${layer})
endforeach()
