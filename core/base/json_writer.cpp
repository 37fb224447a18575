#include "base/json_writer.hpp"

#include <concepts>

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "base/json_value.hpp"
#include "base/text.hpp"

namespace rl {
namespace {

// ASCII that needs no escapes, as nearly all is.
bool is_plain(std::string_view text) {
  unsigned char odd = 0;  // With no early exit, the loop is vectorised.
  for (const unsigned char byte : text)
    odd |= static_cast<unsigned char>(byte < ' ' || byte > '~' || byte == '"' || byte == '\\');
  return odd == 0;
}

// RapidJSON looks up each byte of a string for escapes, which is most of the cost of a view.
class TextHandler : public rapidjson::Writer<rapidjson::StringBuffer> {
 public:
  using Writer::Writer;

  void plain_string(std::string_view text) {
    Prefix(rapidjson::kStringType);
    char* out = os_->Push(text.size() + 2);
    *out++ = '"';
    for (const char byte : text) *out++ = byte;
    *out = '"';
  }
};

// `Handler` is a TextHandler or a document.
template <class Handler>
class WriterTo final : public JsonWriter {
 public:
  explicit WriterTo(Handler& handler) : handler_(handler) {}

  void start_object() override { handler_.StartObject(); }
  void key(std::string_view name) override { plain_string(name); }
  void end_object(unsigned members) override { handler_.EndObject(members); }
  void start_array() override { handler_.StartArray(); }
  void end_array(unsigned elements) override { handler_.EndArray(elements); }
  void null() override { handler_.Null(); }
  void boolean(bool value) override { handler_.Bool(value); }
  void integer(std::int64_t value) override { handler_.Int64(value); }
  void copy(const Json& json) override { json.value().Accept(handler_); }

  void string(std::string_view value) override {
    if (is_plain(value)) return plain_string(value);
    if (!is_utf8(value)) return string(encode_utf8(decode_utf8(value)));
    handler_.String(value.data(), static_cast<unsigned>(value.size()), true);
  }

 private:
  void plain_string(std::string_view text) {
    if constexpr (std::same_as<Handler, TextHandler>) {
      handler_.plain_string(text);
    } else {
      // An empty view may point nowhere, on which RapidJSON asserts.
      handler_.String(text.empty() ? "" : text.data(), static_cast<unsigned>(text.size()), true);
    }
  }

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
