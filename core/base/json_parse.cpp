#include <charconv>
#include <cmath>
#include <cstdlib>

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include "base/json.hpp"
#include "base/json_value.hpp"
#include "base/text.hpp"

namespace rl {
namespace {

constexpr int kDeepestNesting = 32;

// A value takes far more room parsed than written, so a long text must not be all tiny values. Ours
// never spend fewer than six bytes on each, and so may be of any length.
constexpr std::size_t kFreeValues = 100'000;
constexpr std::size_t kLeastBytesPerValue = 5;

// Numbers come as text because RapidJSON 1.1.0, which Debian has, asserts on a huge exponent.
constexpr unsigned kParseFlags = rapidjson::kParseIterativeFlag |
                                 rapidjson::kParseValidateEncodingFlag |
                                 rapidjson::kParseNumbersAsStringsFlag;

// Passes what is read on to a document, and stops the reading at the first value too many.
class LimitFilter : public rapidjson::BaseReaderHandler<rapidjson::UTF8<char>, LimitFilter> {
 public:
  LimitFilter(JsonDocument& document, const rapidjson::MemoryStream& stream)
      : document_(document), stream_(stream) {}

  bool too_deep() const { return depth_ > kDeepestNesting; }
  bool too_many() const { return values_ > kFreeValues + stream_.Tell() / kLeastBytesPerValue; }

  // NOLINTBEGIN(readability-identifier-naming): RapidJSON calls these.
  bool Null() { return count() && document_.Null(); }
  bool Bool(bool flag) { return count() && document_.Bool(flag); }
  bool StartObject() { return descend() && document_.StartObject(); }
  bool StartArray() { return descend() && document_.StartArray(); }

  bool EndObject(unsigned members) {
    --depth_;
    return document_.EndObject(members);
  }

  bool EndArray(unsigned elements) {
    --depth_;
    return document_.EndArray(elements);
  }

  // RapidJSON 1.1.0 lets the escape of a lone low surrogate through.
  bool Key(const char* text, unsigned size, bool copy) {
    return is_utf8({text, size}) && document_.String(text, size, copy);
  }

  bool String(const char* text, unsigned size, bool copy) {
    return count() && Key(text, size, copy);
  }

  bool RawNumber(const char* text, unsigned size, bool /*copy*/) {
    if (!count()) return false;
    if (const auto whole = whole_number({text, size})) return document_.Uint64(*whole);
    std::int64_t negative = 0;
    const auto parsed = std::from_chars(text, text + size, negative);
    if (parsed.ec == std::errc{} && parsed.ptr == text + size) return document_.Int64(negative);
    const double real = std::strtod(text, nullptr);
    return std::isfinite(real) && document_.Double(real);
  }
  // NOLINTEND(readability-identifier-naming)

 private:
  bool count() {
    ++values_;
    return !too_many();
  }

  bool descend() { return ++depth_ <= kDeepestNesting && count(); }

  JsonDocument& document_;
  const rapidjson::MemoryStream& stream_;
  int depth_ = 0;
  std::size_t values_ = 0;
};

std::optional<Error> parse_into(JsonDocument& document, std::string_view text) {
  const std::size_t start = text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
  text.remove_prefix(start);
  rapidjson::MemoryStream stream(text.data(), text.size());
  LimitFilter filter(document, stream);
  const rapidjson::ParseResult result = rapidjson::Reader().Parse<kParseFlags>(stream, filter);

  // RapidJSON takes a zero byte for the end.
  const bool at_end = stream.Tell() == text.size();
  if (!result.IsError() && at_end) return std::nullopt;
  if (filter.too_deep())
    return Error{fmt::format("the JSON is nested more than {} deep", kDeepestNesting)};
  if (filter.too_many()) return Error{"the JSON has too many values for its length"};
  if (at_end && result.Code() != rapidjson::kParseErrorTermination)
    return Error{"not valid JSON: it ends too soon"};
  const std::size_t fault = result.IsError() ? result.Offset() : stream.Tell();
  return Error{fmt::format("not valid JSON: the fault is at byte {}", start + fault + 1)};
}

}  // namespace

Result<Json> Json::parse(std::string_view text) {
  std::optional<Error> error;
  auto fill = [&](JsonDocument& empty) {
    error = parse_into(empty, text);
    return !error;
  };
  auto document = std::make_shared<JsonDocument>();
  document->Populate(fill);
  if (error) return failure(*error);
  return Json(std::move(document));
}

}  // namespace rl
