// Parses a request, and notes what JSON allows but the protocol does not: a repeated key, or deep nesting.
// It includes json.hpp, which is slow to compile, so include it from source files only.
#pragma once

#include <nlohmann/json.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/limits.hpp"

namespace pitstone {

class StrictParser final : nlohmann::json::json_sax_t {
 public:
  using Json = nlohmann::json;

  explicit StrictParser(std::string_view text) {
    open_.reserve(limits::message_depth);
    // The parser would stop quietly at a NUL.
    if (text.find('\0') != std::string_view::npos || !Json::sax_parse(text, static_cast<json_sax*>(this)))
      root_ = nullptr;
  }

  // Null if the text is not JSON.
  [[nodiscard]] const Json& root() const { return root_; }
  // A flaw does not stop the parse, so that the refusal can still carry the request's id.
  [[nodiscard]] const std::optional<std::string>& flaw() const { return flaw_; }

 private:
  Json& next_value() {
    return open_.empty() || open_.back()->is_object() ? *value_of_last_key_ : open_.back()->emplace_back();
  }

  bool put(Json value) {
    next_value() = std::move(value);
    return true;
  }

  bool begin(Json::value_t kind) {
    if (std::ssize(open_) >= limits::message_depth) {
      flaw_ = "The message is nested more than " + std::to_string(limits::message_depth) + " deep.";
    }
    open_.push_back(&(next_value() = Json(kind)));
    return true;
  }

  bool end() {
    open_.pop_back();
    return true;
  }

  bool key(string_t& name) override {
    const auto [entry, fresh] = open_.back()->get_ref<Json::object_t&>().try_emplace(name);
    if (!fresh) flaw_ = "The message repeats a key.";
    value_of_last_key_ = &entry->second;
    return true;
  }

  bool null() override { return put(nullptr); }
  bool boolean(bool value) override { return put(value); }
  bool number_integer(number_integer_t value) override { return put(value); }
  bool number_unsigned(number_unsigned_t value) override { return put(value); }
  bool number_float(number_float_t value, const string_t& /*spelling*/) override { return put(value); }
  bool string(string_t& value) override { return put(value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return begin(Json::value_t::object); }
  bool start_array(std::size_t /*size*/) override { return begin(Json::value_t::array); }
  bool end_object() override { return end(); }
  bool end_array() override { return end(); }
  bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& /*error*/) override {
    return false;
  }

  Json root_;
  Json* value_of_last_key_ = &root_;
  std::vector<Json*> open_;  // The objects and arrays that have begun and not ended, outermost first.
  std::optional<std::string> flaw_;
};

}  // namespace pitstone
