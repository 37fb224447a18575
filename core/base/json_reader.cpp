#include "base/json_reader.hpp"

#include "base/json_value.hpp"
#include "base/text.hpp"

namespace rl {

void JsonReader::fail_at(std::string_view member, std::string_view problem) {
  if (fault_) return;
  std::string path;
  const auto extend = [&path](std::string_view key) {
    if (!path.empty() && !key.empty()) path += '.';
    path += key;
  };
  for (const Step& step : path_) extend(step.key);
  extend(member);
  fault_ = Error{path.empty() ? fmt::format("the JSON {}", problem)
                              : fmt::format("\"{}\" {}", path, problem)};
}

void JsonReader::fail(const char* problem) { fail_at("", problem); }

void JsonReader::fail_on_unknown_id() {
  fail_at("", fmt::format("has the unknown id \"{}\"", printable(text(), 40)));
}

bool JsonReader::enter_member(const char* key, bool required) {
  if (fault_) return false;
  const JsonValue* member = member_in(here(), key);
  if (member != nullptr) {
    path_.push_back({key, member});
  } else if (required) {
    fail_at(key, "is missing");
  }
  return member != nullptr;
}

bool JsonReader::enter_element(std::size_t index) {
  if (!here().IsArray()) fail("must be a list");
  if (fault_ || index >= here().Size()) return false;
  path_.push_back({"", here().Begin() + index});
  return true;
}

bool JsonReader::is_null() const { return here().IsNull(); }

bool JsonReader::is_object() const { return here().IsObject(); }

bool JsonReader::expect_object() {
  if (!here().IsObject()) fail("must be an object");
  return !fault_;
}

std::string_view JsonReader::text() const { return text_in(here()); }

void JsonReader::read(bool& flag) {
  if (!here().IsBool()) return fail("must be true or false");
  flag = here().GetBool();
}

void JsonReader::read(char& letter) {
  if (text().size() != 1) return fail("must be one letter");
  letter = text().front();
}

void JsonReader::read(int& number) {
  const std::optional<std::int32_t> found = integer_in(here());
  if (!found) return fail("must be a whole number that fits 32 bits");
  number = *found;
}

void JsonReader::read(std::uint64_t& number) {
  const std::optional<std::uint64_t> found = whole_number(text());
  if (!found) return fail("must be a 64-bit number in a string");
  number = *found;
}

void JsonReader::read(std::string& words) {
  if (!here().IsString()) return fail("must be a string");
  words = text();
}

std::size_t JsonReader::read_choice(std::span<const std::string_view> ids) {
  for (std::size_t i = 0; i < ids.size(); ++i) {
    if (ids[i] == text()) return i;
  }
  fail_at("", fmt::format("must be {}", listed(ids, "or")));
  return 0;
}

Size JsonReader::read_rows(std::string& letters) {
  Size size{0, 0};
  for (std::string row; enter_element(size.height); ++size.height) {
    read(row);
    leave();
    if (size.height == 0) size.width = static_cast<int>(row.size());
    if (std::ssize(row) != size.width) fail("must have rows of one length");
    letters += row;
  }
  if (size.height == 0) fail("must have rows");
  return size;
}

}  // namespace rl
