if(PITSTONE_PUSH)
  set(left_out without_push.cpp)
  set(push_libraries CURL::libcurl OpenSSL::Crypto)
else()
  set(left_out web_push)
endif()
pitstone_layer(push
  EXCEPT ${left_out}
  ON service
  LINKS ${push_libraries})
