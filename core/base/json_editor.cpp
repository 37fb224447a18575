#include "base/json_editor.hpp"

#include <string>

#include "base/json_value.hpp"

namespace rl {

std::optional<std::int32_t> JsonEditor::integer() const {
  return exists() ? integer_in(*value_) : std::nullopt;
}

std::string_view JsonEditor::text() const { return exists() ? text_in(*value_) : ""; }

JsonEditor JsonEditor::member(std::string_view key) const {
  return JsonEditor(exists() ? member_in(*value_, key) : nullptr);
}

std::vector<JsonEditor> JsonEditor::elements() const {
  std::vector<JsonEditor> editors;
  if (!exists() || !value_->IsArray()) return editors;
  for (JsonValue& element : value_->GetArray()) editors.emplace_back(&element);
  return editors;
}

void JsonEditor::set(std::string_view key, const Json& json) const {
  if (!exists() || !value_->IsObject()) return;
  rapidjson::CrtAllocator heap;
  if (JsonValue* old = member_in(*value_, key)) {
    old->CopyFrom(json.value(), heap);
  } else {
    value_->AddMember(JsonValue(std::string(key).c_str(), heap), JsonValue(json.value(), heap),
                      heap);
  }
}

void JsonEditor::remove(std::string_view key) const {
  const std::string name(key);
  while (member(name).exists() && value_->EraseMember(name.c_str())) {
  }
}

void JsonEditor::append(const Json& json) const {
  if (!exists() || !value_->IsArray()) return;
  rapidjson::CrtAllocator heap;
  value_->PushBack(JsonValue(json.value(), heap), heap);
}

}  // namespace rl
