#include "protocol/json/fields.hpp"

#include <nlohmann/json.hpp>

namespace pitstone {

bool JsonFields::has(const char* key) const {
  const nlohmann::json* found = find(key);
  return found != nullptr && !found->is_null();
}

bool JsonFields::has_text(const char* key) const { return has(key) && at(key).is_string(); }

const std::string& JsonFields::text(const char* key, std::size_t most_bytes) const {
  const auto* value = at(key).get_ptr<const std::string*>();
  if (value == nullptr) refuse(key, "must be a string");
  if (value->size() > most_bytes) refuse(key, "may have at most " + std::to_string(most_bytes) + " bytes");
  return *value;
}

bool JsonFields::flag(const char* key) const {
  if (!at(key).is_boolean()) refuse(key, "must be true or false");
  return at(key).get<bool>();
}

std::int64_t JsonFields::integer(const char* key, std::int64_t least, std::int64_t most) const {
  const auto& value = at(key);
  const bool wraps = value.is_number_unsigned() && value.get<std::uint64_t>() > largest_integer;
  if (!value.is_number_integer() || wraps || value.get<std::int64_t>() < least || value.get<std::int64_t>() > most) {
    refuse(key, "must be a whole number from " + std::to_string(least) + " to " + std::to_string(most));
  }
  return value.get<std::int64_t>();
}

JsonFields JsonFields::object(const char* key) const {
  if (!at(key).is_object()) refuse(key, "must be an object");
  return JsonFields(at(key));
}

std::vector<JsonFields> JsonFields::items(const char* key, std::size_t most_items) const {
  std::vector<JsonFields> all;
  for (const nlohmann::json& item : list_at(key, most_items)) {
    if (item.is_structured()) refuse(key, "must be a list of plain values");
    all.emplace_back(item);
  }
  return all;
}

std::vector<JsonFields> JsonFields::objects(const char* key, std::size_t most_items) const {
  std::vector<JsonFields> all;
  for (const nlohmann::json& item : list_at(key, most_items)) {
    if (!item.is_object()) refuse(key, "must be a list of objects");
    all.emplace_back(item);
  }
  return all;
}

void JsonFields::refuse(const char* key, const std::string& problem) {
  throw BadField(std::string("\"") + key + "\" " + problem + ".");
}

const nlohmann::json* JsonFields::find(std::string_view key) const {
  const auto* fields = json_->get_ptr<const nlohmann::json::object_t*>();
  if (fields == nullptr) return json_;
  const auto found = fields->find(key);
  return found == fields->end() ? nullptr : &found->second;
}

const nlohmann::json& JsonFields::at(const char* key) const {
  const nlohmann::json* found = find(key);
  if (found == nullptr) refuse(key, "is missing");
  return *found;
}

const nlohmann::json& JsonFields::list_at(const char* key, std::size_t most_items) const {
  if (!at(key).is_array() || at(key).size() > most_items) {
    refuse(key, "must be a list of at most " + std::to_string(most_items) + " items");
  }
  return at(key);
}

}  // namespace pitstone
