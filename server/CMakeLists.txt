foreach(layer system table event club store bots pictures service push net cli)
  add_subdirectory(${layer})
endforeach()
