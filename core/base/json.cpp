#include "base/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/random.hpp"
#include "base/text.hpp"

namespace rl {
namespace {

// Accepts everything, to learn only where the parser gave up.
struct FaultFinder : nlohmann::json_sax<nlohmann::json> {
  std::size_t position = 0;

  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(number_integer_t /*value*/) override { return true; }
  bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
  bool string(string_t& /*value*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }
  bool start_object(std::size_t /*size*/) override { return true; }
  bool key(string_t& /*name*/) override { return true; }
  bool end_object() override { return true; }
  bool start_array(std::size_t /*size*/) override { return true; }
  bool end_array() override { return true; }

  bool parse_error(std::size_t at, const std::string& /*token*/,
                   const nlohmann::json::exception& /*cause*/) override {
    position = at;
    return false;
  }
};

constexpr int kDeepestNesting = 32;

bool is_nested_too_deep(std::string_view text) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '"') in_string = !in_string;
    if (in_string) {
      if (text[i] == '\\') ++i;
    } else if (text[i] == '[' || text[i] == '{') {
      if (++depth > kDeepestNesting) return true;
    } else if (text[i] == ']' || text[i] == '}') {
      --depth;
    }
  }
  return false;
}

// Stored checksums depend on every detail of this, so it must never change.
std::uint64_t fingerprint_of(const nlohmann::json& node) {
  const auto mixed = [](std::uint64_t hash, std::uint64_t part) {
    return Rng{hash * 31 + part}.next();
  };
  if (node.is_string()) return mixed(1, hash_of(node.get_ref<const std::string&>()));
  if (node.is_number_integer()) return mixed(2, node.get<std::uint64_t>());
  if (node.is_boolean()) return mixed(3, node.get<bool>() ? 1 : 0);
  if (!node.is_structured()) return node.is_null() ? 4 : 5;
  std::uint64_t hash = node.is_array() ? 6 : 7;
  for (auto child = node.begin(); child != node.end(); ++child) {  // Members come in order of key.
    if (node.is_object()) hash = mixed(hash, hash_of(child.key()));
    hash = mixed(hash, fingerprint_of(*child));
  }
  return hash;
}

bool needs_no_escape(unsigned byte) {
  return byte >= 0x20 && byte < 0x80 && byte != '"' && byte != '\\';
}

Error fault_at(std::size_t position, std::string_view text) {
  if (position > text.size()) return {"not valid JSON: it ends too soon"};
  return {formatted("not valid JSON: the fault is at byte {}", position)};
}

}  // namespace

Result<Json> Json::parse(std::string_view text) {
  // The parser would take a NUL for the end of the text and ignore the rest.
  if (const std::size_t nul = text.find('\0'); nul != std::string_view::npos) {
    return fault_at(nul + 1, text);
  }
  if (is_nested_too_deep(text))
    return Error{formatted("the JSON is nested more than {} deep", kDeepestNesting)};
  auto document = std::make_shared<nlohmann::json>(nlohmann::json::parse(text, nullptr, false));
  if (!document->is_discarded()) return Json(std::move(document));

  FaultFinder finder;
  nlohmann::json::sax_parse(text, &finder);
  return fault_at(finder.position, text);
}

bool Json::is_null() const { return node_->is_null(); }
bool Json::is_object() const { return node_->is_object(); }

std::optional<bool> Json::boolean() const {
  if (!node_->is_boolean()) return std::nullopt;
  return node_->get<bool>();
}

std::optional<std::int32_t> Json::integer() const {
  if (!node_->is_number_integer()) return std::nullopt;
  const bool fits = node_->is_number_unsigned() ? node_->get<std::uint64_t>() <= INT32_MAX
                                                : node_->get<std::int64_t>() >= INT32_MIN;
  if (!fits) return std::nullopt;
  return node_->get<std::int32_t>();
}

std::optional<std::string_view> Json::string() const {
  if (!node_->is_string()) return std::nullopt;
  return node_->get_ref<const std::string&>();
}

std::optional<std::vector<Json>> Json::array() const {
  if (!node_->is_array()) return std::nullopt;
  std::vector<Json> elements;
  for (const nlohmann::json& element : *node_) elements.push_back(Json({node_, &element}));
  return elements;
}

std::optional<Json> Json::member(std::string_view key) const {
  const auto found = node_->find(key);
  if (found == node_->end()) return std::nullopt;
  return Json({node_, &*found});
}

std::uint64_t Json::fingerprint() const { return fingerprint_of(*node_); }

Json Json::edited(void (*edit)(nlohmann::json&)) const {
  auto copy = std::make_shared<nlohmann::json>(*node_);
  edit(*copy);
  return Json(std::move(copy));
}

void JsonWriter::literal(std::string_view token) {
  if (comma_due_) text_ += ',';
  text_ += token;
  comma_due_ = true;
}

void JsonWriter::open(char bracket) {
  literal({&bracket, 1});
  comma_due_ = false;
}

void JsonWriter::close(char bracket) {
  text_ += bracket;
  comma_due_ = true;
}

void JsonWriter::key(std::string_view name) {
  string(name);
  text_ += ':';
  comma_due_ = false;
}

void JsonWriter::string(std::string_view value) {
  literal("\"");
  if (std::all_of(value.begin(), value.end(),
                  [](char byte) { return needs_no_escape(static_cast<unsigned char>(byte)); })) {
    text_ += value;
  } else {
    for (const char32_t character : decode_utf8(value)) {
      if (character < 0x20) {
        text_ += formatted("\\u{:04x}", static_cast<unsigned>(character));
        continue;
      }
      if (character == '"' || character == '\\') text_ += '\\';
      append_utf8(text_, character);
    }
  }
  text_ += '"';
}

}  // namespace rl
