#include "base/json_parser.hpp"

#include "base/text.hpp"

namespace rl {
namespace {

constexpr int kDeepestNesting = 32;
constexpr int kMostValues = 4'000'000;  // Each takes far more room parsed than written.

// Each read_ function returns false on a fault, with at_ on the byte that is to blame.
class JsonParser {
 public:
  explicit JsonParser(std::string_view text) : text_(text) {}

  Result<JsonNode> document() {
    if (text_.starts_with("\uFEFF")) at_ = 3;
    JsonNode root;
    if (read_value(root) && at_ == text_.size()) return root;
    if (depth_ > kDeepestNesting)
      return failure(fmt::format("the JSON is nested more than {} deep", kDeepestNesting));
    if (values_ > kMostValues)
      return failure(fmt::format("the JSON has over {} values", kMostValues));
    if (at_ == text_.size()) return failure("not valid JSON: it ends too soon");
    return failure(fmt::format("not valid JSON: the fault is at byte {}", at_ + 1));
  }

 private:
  using Kind = JsonNode::Kind;

  unsigned char peek() const { return at_ < text_.size() ? text_[at_] : 0; }

  bool skip(char wanted) {
    if (peek() != static_cast<unsigned char>(wanted)) return false;
    ++at_;
    return true;
  }

  void skip_space() {
    while (peek() == ' ' || peek() == '\n' || peek() == '\r' || peek() == '\t') ++at_;
  }

  bool read_value(JsonNode& node) {
    skip_space();
    const bool sound = ++values_ <= kMostValues && read_bare_value(node);
    if (sound) skip_space();
    return sound;
  }

  bool read_bare_value(JsonNode& node) {
    const auto is = [&node](Kind kind) -> JsonNode& {
      node.kind = kind;
      return node;
    };
    switch (peek()) {
      case '[': return read_children(is(Kind::Array), ']');
      case '{': return read_children(is(Kind::Object), '}');
      case '"': return read_string(is(Kind::String).text);
      case 't': return read_word(is(Kind::Boolean), "true");
      case 'f': return read_word(is(Kind::Boolean), "false");
      case 'n': return read_word(is(Kind::Null), "null");
      default: return read_number(is(Kind::Number));
    }
  }

  bool read_children(JsonNode& parent, char closer) {
    if (++depth_ > kDeepestNesting) return false;
    ++at_;
    skip_space();
    while (!skip(closer)) {
      if (!parent.children.empty() && !skip(',')) return false;
      JsonNode& child = parent.children.emplace_back();
      if (parent.kind == Kind::Object && !read_key(child.key)) return false;
      if (!read_value(child)) return false;
    }
    --depth_;
    return true;
  }

  bool read_key(std::string& key) {
    skip_space();
    if (!read_string(key)) return false;
    skip_space();
    return skip(':');
  }

  bool read_word(JsonNode& node, const char* word) {
    node.text = word;
    for (const char letter : node.text) {
      if (!skip(letter)) return false;
    }
    return true;
  }

  bool read_digits() {
    const std::size_t first = at_;
    while (peek() >= '0' && peek() <= '9') ++at_;
    return at_ > first;
  }

  bool read_number(JsonNode& node) {
    const std::size_t first = at_;
    skip('-');
    if (!skip('0') && !read_digits()) return false;
    if (skip('.') && !read_digits()) return false;
    if (skip('e') || skip('E')) {
      if (!skip('+')) skip('-');
      if (!read_digits()) return false;
    }
    node.text = text_.substr(first, at_ - first);
    return true;
  }

  bool read_string(std::string& out) {
    if (!skip('"')) return false;
    for (;;) {
      const std::size_t first = at_;
      while (peek() >= ' ' && peek() < 0x80 && peek() != '"' && peek() != '\\') ++at_;
      out.append(text_.data() + first, at_ - first);
      if (skip('"')) return true;
      if (peek() < ' ' || !(skip('\\') ? read_escape(out) : read_beyond_ascii(out))) return false;
    }
  }

  bool read_beyond_ascii(std::string& out) {
    std::string_view rest = text_.substr(at_);
    const bool is_replacement = rest.starts_with("\uFFFD");
    const char32_t character = take_character(rest);
    if (character == kReplacementCharacter && !is_replacement) return false;
    append_utf8(out, character);
    at_ = text_.size() - rest.size();
    return true;
  }

  bool read_escape(std::string& out) {
    if (skip('u')) return read_unicode_escape(out);
    const std::size_t found = std::string_view(R"("\/bfnrt)").find(static_cast<char>(peek()));
    if (found == std::string_view::npos) return false;
    out += "\"\\/\b\f\n\r\t"[found];
    ++at_;
    return true;
  }

  // A character past U+FFFF is written as two halves, neither of which may stand alone.
  bool read_unicode_escape(std::string& out) {
    const auto is_half = [](char32_t unit, char32_t least) { return unit >> 10U == least >> 10U; };
    char32_t character = 0;
    if (!read_four_hex(character) || is_half(character, 0xDC00)) return false;
    if (is_half(character, 0xD800)) {
      char32_t low = 0;
      if (!skip('\\') || !skip('u') || !read_four_hex(low) || !is_half(low, 0xDC00)) return false;
      character = 0x10000 + ((character - 0xD800) << 10U) + (low - 0xDC00);
    }
    append_utf8(out, character);
    return true;
  }

  bool read_four_hex(char32_t& unit) {
    for (const std::size_t end = at_ + 4; at_ < end; ++at_) {
      const unsigned digit = peek() - unsigned{'0'};
      const unsigned letter = (peek() | 0x20U) - unsigned{'a'};
      if (digit >= 10 && letter >= 6) return false;
      unit = unit * 16 + (digit < 10 ? digit : 10 + letter);
    }
    return true;
  }

  std::string_view text_;
  std::size_t at_ = 0;
  int depth_ = 0;
  int values_ = 0;
};

}  // namespace

Result<JsonNode> parse_json(std::string_view text) { return JsonParser(text).document(); }

}  // namespace rl
