// A batch as the JSON that pg_temp.exchange() takes.
#pragma once

#include "server/store/shared_store.hpp"

namespace pitstone::postgres {

// With no cover, no change is too old.
std::string batch_as_json(const Batch& batch, const CommitExtras* extras);

}  // namespace pitstone::postgres
