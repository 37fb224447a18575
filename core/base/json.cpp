#include "base/json.hpp"

#include <algorithm>
#include <utility>

#include "base/json_editor.hpp"
#include "base/json_value.hpp"
#include "base/random.hpp"

namespace rl {
namespace {

std::uint64_t mixed_in(std::uint64_t hash, std::uint64_t part) {
  return Rng{hash * 31 + part}.next();
}

std::uint64_t fingerprint_of(const JsonValue& value);

// In order of key. Of two with the same key, the later one counts.
std::uint64_t fingerprint_of_members(const JsonValue& object) {
  std::vector<std::pair<std::string_view, const JsonValue*>> members;
  members.reserve(object.MemberCount());
  for (const auto& member : object.GetObject())
    members.emplace_back(text_in(member.name), &member.value);
  std::ranges::sort(members);  // Members lie in one array, so equal keys keep their order.
  std::uint64_t hash = 7;
  for (std::size_t i = 0; i < members.size(); ++i) {
    const auto [key, value] = members[i];
    if (i + 1 < members.size() && members[i + 1].first == key) continue;
    hash = mixed_in(mixed_in(hash, hash_of(key)), fingerprint_of(*value));
  }
  return hash;
}

// Stored checksums depend on every detail of this, so it must never change.
std::uint64_t fingerprint_of(const JsonValue& value) {
  if (value.IsString()) return mixed_in(1, hash_of(text_in(value)));
  if (value.IsUint64()) return mixed_in(2, value.GetUint64());
  if (value.IsInt64()) return mixed_in(2, static_cast<std::uint64_t>(value.GetInt64()));
  if (value.IsBool()) return mixed_in(3, value.GetBool() ? 1 : 0);
  if (value.IsNull()) return 4;
  if (value.IsNumber()) return 5;
  if (value.IsObject()) return fingerprint_of_members(value);
  std::uint64_t hash = 6;
  for (const JsonValue& element : value.GetArray()) hash = mixed_in(hash, fingerprint_of(element));
  return hash;
}

}  // namespace

std::optional<std::int32_t> Json::integer() const { return integer_in(*value_); }

std::optional<double> Json::number() const {
  if (!value_->IsNumber()) return std::nullopt;
  return value_->GetDouble();
}

std::optional<std::string_view> Json::string() const {
  if (!value_->IsString()) return std::nullopt;
  return text_in(*value_);
}

std::optional<std::vector<Json>> Json::array() const {
  if (!value_->IsArray()) return std::nullopt;
  std::vector<Json> elements;
  for (const JsonValue& element : value_->GetArray()) elements.push_back(Json({value_, &element}));
  return elements;
}

std::optional<Json> Json::member(std::string_view key) const {
  const JsonValue* found = member_in(*value_, key);
  if (found == nullptr) return std::nullopt;
  return Json({value_, found});
}

std::uint64_t Json::fingerprint() const { return fingerprint_of(*value_); }

Json Json::edited(void (*edit)(JsonEditor)) const {
  rapidjson::CrtAllocator heap;
  auto copy = std::make_shared<JsonValue>(*value_, heap);
  edit(JsonEditor(copy.get()));
  return Json(std::move(copy));
}

}  // namespace rl
