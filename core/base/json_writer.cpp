#include "base/json_writer.hpp"

#include <algorithm>

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "base/json_value.hpp"
#include "base/text.hpp"

namespace rl {
namespace {

// RapidJSON copies a string a byte at a time, which is most of the cost of a view. Few need
// escapes.
class TextHandler : public rapidjson::Writer<rapidjson::StringBuffer> {
 public:
  explicit TextHandler(rapidjson::StringBuffer& text) : Writer(text), text_(text) {}

  // NOLINTNEXTLINE(readability-identifier-naming): RapidJSON calls this.
  bool String(const char* bytes, unsigned size, bool /*copy*/) {
    unsigned char escapes = 0;  // With no early exit, the loop is vectorised.
    for (const unsigned char byte : std::string_view(bytes, size))
      escapes |= static_cast<unsigned char>(byte < ' ' || byte == '"' || byte == '\\');
    if (escapes != 0) return Writer::String(bytes, size);
    RawValue("\"", 1, rapidjson::kStringType);
    *std::copy_n(bytes, size, text_.Push(size + 1)) = '"';
    return true;
  }

 private:
  rapidjson::StringBuffer& text_;
};

// `Handler` is a TextHandler or a document.
template <class Handler>
class WriterTo final : public JsonWriter {
 public:
  explicit WriterTo(Handler& handler) : handler_(handler) {}

  void start_object() override { handler_.StartObject(); }
  void key(std::string_view name) override { string(name); }
  void end_object(unsigned members) override { handler_.EndObject(members); }
  void start_array() override { handler_.StartArray(); }
  void end_array(unsigned elements) override { handler_.EndArray(elements); }
  void null() override { handler_.Null(); }
  void boolean(bool value) override { handler_.Bool(value); }
  void integer(std::int64_t value) override { handler_.Int64(value); }
  void copy(const Json& json) override { json.value().Accept(handler_); }

  void string(std::string_view value) override {
    if (!is_utf8(value)) return string(encode_utf8(decode_utf8(value)));
    // An empty view may point nowhere, on which RapidJSON asserts.
    handler_.String(value.empty() ? "" : value.data(), static_cast<unsigned>(value.size()), true);
  }

 private:
  Handler& handler_;
};

}  // namespace

std::string json_text_written_by(const std::function<void(JsonWriter&)>& write) {
  constexpr std::size_t kUsualView = 4096;
  rapidjson::StringBuffer text(nullptr, kUsualView);
  TextHandler handler(text);
  WriterTo writer(handler);
  write(writer);
  return {text.GetString(), text.GetSize()};
}

Json Json::written_by(const std::function<void(JsonWriter&)>& write) {
  auto fill = [&write](JsonDocument& empty) {
    WriterTo writer(empty);
    write(writer);
    return true;
  };
  auto document = std::make_shared<JsonDocument>();
  document->Populate(fill);
  return Json(std::move(document));
}

}  // namespace rl
