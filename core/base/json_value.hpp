#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <string_view>

#include <rapidjson/document.h>

#include "base/json.hpp"

// RapidJSON's tree, for the files of base that work on it.
namespace rl {

using JsonDocument = rapidjson::GenericDocument<rapidjson::UTF8<char>, rapidjson::CrtAllocator>;

// Empty, unless it is a string.
inline std::string_view text_in(const JsonValue& value) {
  return value.IsString() ? std::string_view(value.GetString(), value.GetStringLength()) : "";
}

// JSON has one kind of number, and many programs write 3 as 3.0.
inline std::optional<std::int32_t> integer_in(const JsonValue& value) {
  if (value.IsInt()) return value.GetInt();
  if (!value.IsDouble()) return std::nullopt;
  const double real = value.GetDouble();
  if (real < INT32_MIN || real > INT32_MAX || real != std::trunc(real)) return std::nullopt;
  return static_cast<std::int32_t>(real);
}

// Null if there is none. Of two with the same key the later counts, unlike with FindMember.
template <class Value>
Value* member_in(Value& object, std::string_view key) {
  if (!object.IsObject()) return nullptr;
  for (auto left = object.MemberCount(); left > 0; --left) {
    auto& member = object.MemberBegin()[left - 1];
    if (text_in(member.name) == key) return &member.value;
  }
  return nullptr;
}

}  // namespace rl
