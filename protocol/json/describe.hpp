// Describes how a struct or an enum looks in JSON. One description drives both reading (reader.hpp) and writing
// (writer.hpp). A description is a template, so it costs almost nothing to compile until it is used.
//
// A struct is described right after its definition, in the same namespace:
//
//   JSON_TAGGED(Sow, "sow", ply, ("move", self.move, as::text(64)), ("think_ms", self.think))
//
// The fields are read and written in the order of the entries. Each entry has one of these forms:
//
//   member                           Short for ("member", self.member).
//   ("key", value)                   A required field. An empty std::optional is written as null, and is read from
//                                    null or from no field. If the struct is only written, any expression will do.
//   ("key", value, defaulted)        The field may be absent or null, and the member then keeps its default.
//   ("key", value, omitted_if_empty) The same, and a value that is false, empty or null is not written.
//   (flattened, value)               The fields of another described struct, with no object around them.
//
// A keyed entry may end with a function that reads and checks the value: see protocol/field_readers.hpp.
//
// Where a list of entries is not enough, write the function that the macros would. Each entry is one call of `field`:
//
//   void describe(FieldsOf<Sow> /*type*/, auto& self, auto& field) { field("ply", self.ply); ... }
//
// An enum is described with Boost.Describe, and travels as its enumerator's name. Structs do not use that library,
// because it has no place for a field's key, its bounds or a computed value.
#pragma once

#include <boost/describe/enum.hpp>
#include <boost/describe/enumerators.hpp>
#include <boost/preprocessor/control/iif.hpp>
#include <boost/preprocessor/punctuation/is_begin_parens.hpp>
#include <boost/preprocessor/seq/for_each.hpp>
#include <boost/preprocessor/variadic/to_seq.hpp>

#include <array>
#include <optional>
#include <string_view>
#include <type_traits>

// Describes a struct's fields.
#define JSON_OBJECT(Type, ...)                                                                        \
  void describe(FieldsOf<Type> /*type*/, [[maybe_unused]] auto& self, [[maybe_unused]] auto& field) { \
    __VA_OPT__(BOOST_PP_SEQ_FOR_EACH(JSON_DETAIL_ENTRY, , BOOST_PP_VARIADIC_TO_SEQ(__VA_ARGS__)))     \
  }

// Gives the word that tells a struct from others of its kind: a message's "type", an "action", or a fact's "is".
#define JSON_TAG(Type, tag) \
  constexpr std::string_view tag_of(FieldsOf<Type> /*type*/) { return tag; }

// Both of the above.
#define JSON_TAGGED(Type, tag, ...) JSON_TAG(Type, tag) JSON_OBJECT(Type, __VA_ARGS__)

#define JSON_DETAIL_ENTRY(step, unused, entry) \
  BOOST_PP_IIF(BOOST_PP_IS_BEGIN_PARENS(entry), JSON_DETAIL_FULL_ENTRY, JSON_DETAIL_MEMBER)(entry);
#define JSON_DETAIL_FULL_ENTRY(arguments) field arguments
#define JSON_DETAIL_MEMBER(member) field(#member, self.member)

namespace pitstone {

// Selects a type's overload of describe() or tag_of().
template <class T>
using FieldsOf = std::type_identity<T>;

template <class T>
concept Tagged = requires {
  tag_of(FieldsOf<T>{});
};

// A type that is not an object declares `void write_json(JsonWriter&, const T&)` in place of a description.
class JsonWriter;

struct Flattened {};
struct Defaulted {};
struct OmittedIfEmpty : Defaulted {};
inline constexpr Flattened flattened;
inline constexpr Defaulted defaulted;
inline constexpr OmittedIfEmpty omitted_if_empty;

template <class T>
inline constexpr bool is_optional = false;
template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;

template <template <class...> class List, class... Enumerators>
constexpr std::array<const char*, sizeof...(Enumerators)> enumerator_names(List<Enumerators...> /*list*/) {
  return {Enumerators::name...};
}

// The words for an enum's values, in order. Specialise it for an enum whose words differ from its enumerators' names.
template <class Enum>
inline constexpr auto spellings = enumerator_names(boost::describe::describe_enumerators<Enum>{});

template <class Enum>
constexpr std::string_view spell(Enum value) {
  return spellings<Enum>.at(static_cast<std::size_t>(value));
}

template <class Enum>
constexpr std::optional<Enum> from_spelling(std::string_view word) {
  for (std::size_t index = 0; index < spellings<Enum>.size(); ++index) {
    if (word == spellings<Enum>[index]) return static_cast<Enum>(index);
  }
  return std::nullopt;
}

}  // namespace pitstone
