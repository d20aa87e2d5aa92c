// Encodes a batch as the JSON argument of pg_temp.exchange(), which is defined in commit_functions.cpp.
#pragma once

#include "server/store/shared_store.hpp"

namespace pitstone::postgres {

// If `extras` is null, no change is refused for having been decided too long ago.
std::string batch_as_json(const Batch& batch, const CommitExtras* extras);

}  // namespace pitstone::postgres
