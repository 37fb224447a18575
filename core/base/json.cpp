#include "base/json.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <numeric>

#include "base/json_parser.hpp"
#include "base/random.hpp"
#include "base/text.hpp"

namespace rl {
namespace {

using Kind = JsonNode::Kind;

// The bits of a whole number that fits 64 of them, signed or not.
std::optional<std::uint64_t> bits_of_number(std::string_view text) {
  if (!text.starts_with('-')) return whole_number(text);
  const std::optional<std::uint64_t> size = whole_number(text.substr(1));
  if (!size || *size > std::uint64_t{1} << 63U) return std::nullopt;
  return 0 - *size;
}

std::uint64_t mixed_in(std::uint64_t hash, std::uint64_t part) {
  return Rng{hash * 31 + part}.next();
}

std::uint64_t fingerprint_of(const JsonNode& node);

// In order of key. Of two with the same key, the later one counts.
std::uint64_t fingerprint_of_members(const std::vector<JsonNode>& members) {
  std::vector<int> order(members.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, [&](int a, int b) { return members[a].key < members[b].key; });
  std::uint64_t hash = 7;
  for (std::size_t i = 0; i < order.size(); ++i) {
    const JsonNode& member = members[order[i]];
    if (i + 1 < order.size() && members[order[i + 1]].key == member.key) continue;
    hash = mixed_in(mixed_in(hash, hash_of(member.key)), fingerprint_of(member));
  }
  return hash;
}

// Stored checksums depend on every detail of this, so it must never change.
std::uint64_t fingerprint_of(const JsonNode& node) {
  switch (node.kind) {
    case Kind::String: return mixed_in(1, hash_of(node.text));
    case Kind::Number: {
      const std::optional<std::uint64_t> bits = bits_of_number(node.text);
      return bits ? mixed_in(2, *bits) : 5;
    }
    case Kind::Boolean: return mixed_in(3, node.boolean() == true ? 1 : 0);
    case Kind::Null: return 4;
    case Kind::Object: return fingerprint_of_members(node.children);
    case Kind::Array: break;
  }
  std::uint64_t hash = 6;
  for (const JsonNode& element : node.children) hash = mixed_in(hash, fingerprint_of(element));
  return hash;
}

bool needs_no_escape(unsigned byte) {
  return byte >= 0x20 && byte < 0x80 && byte != '"' && byte != '\\';
}

// Of eight bytes at once. Taking n from a byte below n sets its top bit.
bool needs_no_escapes(std::uint64_t bytes) {
  constexpr std::uint64_t kEach = 0x0101010101010101;
  const std::uint64_t controls = bytes - kEach * 0x20;
  const std::uint64_t quotes = (bytes ^ kEach * '"') - kEach;
  const std::uint64_t backslashes = (bytes ^ kEach * '\\') - kEach;
  return ((bytes | controls | quotes | backslashes) & kEach * 0x80) == 0;
}

constexpr std::size_t kLongestEscape = 6;  // Of one byte, as in \u001b.

char* write_escaped(char* out, std::string_view text) {
  constexpr std::string_view kHexDigits = "0123456789abcdef";
  const char* const end = text.data() + text.size();
  for (const char* next = text.data(); next != end;) {
    const auto byte = static_cast<unsigned char>(*next);
    if (byte >= 0x80) {
      std::string_view rest(next, static_cast<std::size_t>(end - next));
      std::string character;
      append_utf8(character, take_character(rest));
      for (const char part : character) *out++ = part;
      next = rest.data();
    } else if (byte < 0x20) {
      for (const char part : {'\\', 'u', '0', '0', kHexDigits[byte / 16], kHexDigits[byte % 16]})
        *out++ = part;
      ++next;
    } else {
      if (!needs_no_escape(byte)) *out++ = '\\';
      *out++ = *next++;
    }
  }
  return out;
}

}  // namespace

std::optional<bool> JsonNode::boolean() const {
  if (kind != Kind::Boolean) return std::nullopt;
  return text == "true";
}

std::optional<std::int32_t> JsonNode::integer() const {
  const std::optional<std::uint64_t> bits = bits_of_number(text);
  if (kind != Kind::Number || !bits) return std::nullopt;
  const bool fits = text.starts_with('-') ? 0 - *bits <= 1U << 31U : *bits < 1U << 31U;
  if (!fits) return std::nullopt;
  return static_cast<std::int32_t>(*bits);
}

const JsonNode* JsonNode::member(std::string_view name) const {
  if (kind != Kind::Object) return nullptr;
  for (std::size_t i = children.size(); i-- > 0;) {
    if (children[i].key == name) return &children[i];
  }
  return nullptr;
}

Result<Json> Json::parse(std::string_view text) {
  Result<JsonNode> root = parse_json(text);
  if (!root) return failure(root.error());
  return Json(std::make_shared<JsonNode>(std::move(*root)));
}

std::optional<std::string_view> Json::string() const {
  if (node_->kind != Kind::String) return std::nullopt;
  return node_->text;
}

std::optional<std::vector<Json>> Json::array() const {
  if (node_->kind != Kind::Array) return std::nullopt;
  std::vector<Json> elements;
  for (const JsonNode& element : node_->children) elements.push_back(Json({node_, &element}));
  return elements;
}

std::optional<Json> Json::member(std::string_view key) const {
  const JsonNode* found = node_->member(key);
  if (found == nullptr) return std::nullopt;
  return Json({node_, found});
}

std::uint64_t Json::fingerprint() const { return fingerprint_of(*node_); }

Json Json::edited(void (*edit)(JsonNode&)) const {
  auto copy = std::make_shared<JsonNode>(*node_);
  edit(*copy);
  return Json(std::move(copy));
}

void JsonWriter::grow(std::size_t least_room) {
  constexpr std::size_t kUsualView = 4096;
  room_ = 2 * least_room + kUsualView;
  std::unique_ptr<char[]> larger(new char[room_]);  // make_unique would spend time on clearing it.
  std::copy_n(text_.get(), size_, larger.get());
  text_ = std::move(larger);
}

char* JsonWriter::start_token(std::size_t most_bytes) {
  constexpr std::size_t kPunctuation = 4;  // A comma, two quotes and a colon.
  const std::size_t needed = size_ + most_bytes + kPunctuation;
  if (needed > room_) grow(needed);
  char* out = text_.get() + size_;
  if (comma_due_) *out++ = ',';
  return out;
}

void JsonWriter::end_token(const char* end) {
  size_ = static_cast<std::size_t>(end - text_.get());
  comma_due_ = true;
}

void JsonWriter::literal(std::string_view token) {
  char* out = start_token(token.size());
  for (const char byte : token) *out++ = byte;
  end_token(out);
}

void JsonWriter::open(char bracket) {
  literal({&bracket, 1});
  comma_due_ = false;
}

void JsonWriter::close(char bracket) {
  comma_due_ = false;
  literal({&bracket, 1});
}

void JsonWriter::key(const char* name) {
  string(name);
  text_[size_++] = ':';
  comma_due_ = false;
}

void JsonWriter::null() { literal("null"); }
void JsonWriter::boolean(bool value) { literal(value ? "true" : "false"); }

void JsonWriter::integer(int value) {
  constexpr std::size_t kLongestInteger = 11;
  char* const out = start_token(kLongestInteger);
  end_token(std::to_chars(out, out + kLongestInteger, value).ptr);
}

void JsonWriter::string(std::string_view value) {
  char* out = start_token(value.size());
  *out++ = '"';
  const char* next = value.data();
  const char* const end = next + value.size();
  for (std::uint64_t word = 0; end - next >= 8; next += 8, out += 8) {
    std::memcpy(&word, next, 8);
    if (!needs_no_escapes(word)) break;
    std::memcpy(out, &word, 8);
  }
  while (next != end && needs_no_escape(static_cast<unsigned char>(*next))) *out++ = *next++;
  if (next != end) {
    end_token(out);
    comma_due_ = false;
    const std::string_view rest(next, static_cast<std::size_t>(end - next));
    out = write_escaped(start_token(kLongestEscape * rest.size()), rest);
  }
  *out++ = '"';
  end_token(out);
}

}  // namespace rl
