#include "records/envelope.hpp"

#include "base/from_json.hpp"
#include "base/to_json.hpp"

namespace rl {
namespace {

struct Label {
  std::string format;
  int version = 0;
  std::string checksum;
};

void fields(auto& field, Of<Label> auto& label) {
  field("format", label.format);
  field("version", label.version);
  field("checksum", label.checksum);
}

struct Envelope {
  Label label;
  const Json& data;
};

void fields(FieldWriter& field, const Envelope& envelope) {
  fields(field, envelope.label);
  field("data", envelope.data);
}

int version_for(const Format& format, const Json& data) {
  const bool only_allows_more = !format.migrations.empty() && format.migrations.back() == nullptr;
  return format.version() - (only_allows_more && !format.uses_what_is_new(data) ? 1 : 0);
}

}  // namespace

std::string sealed(const Format& format, const Json& data) {
  const Label label{std::string(format.name), version_for(format, data),
                    hex_of(data.fingerprint())};
  return to_json(Envelope{label, data}) + '\n';
}

Result<Json> unsealed(const Format& format, std::string_view text) {
  if (auto error = why_too_large(text.size())) return failure(*error);
  if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) return failure("it is empty");
  const Result<Json> json = Json::parse(text);
  if (!json) return failure(json.error());

  const Result<Label> label = from_json<Label>(*json);
  std::optional<Json> data = json->member("data");
  if (!label || !data || label->version < 1)
    return failure(fmt::format("it is not a {} file", format.name));
  if (label->format != format.name) {
    return failure(
        fmt::format("it is a {} file, not a {} file", printable(label->format, 40), format.name));
  }
  if (label->version > format.version()) {
    return failure(
        fmt::format("it is from a newer Rushlight (format version {}; this one reads up to {})",
                    label->version, format.version()));
  }
  if (label->checksum != hex_of(data->fingerprint()))
    return failure("it has been altered or damaged (wrong checksum)");

  for (const Migration migrate : format.migrations.subspan(label->version - 1)) {
    if (migrate != nullptr) data = data->edited(migrate);
  }
  return *data;
}

Result<Json> read_sealed(Storage& storage, const Format& format, std::string_view name) {
  const Result<std::string> text = storage.read(name);
  if (!text) return failure(text.error());
  return unsealed(format, *text);
}

std::optional<Error> write_sealed(Storage& storage, const Format& format, std::string_view name,
                                  const Json& data) {
  const std::string text = sealed(format, data);
  if (auto error = why_too_large(text.size())) return error;
  return storage.write(name, text);
}

Error unreadable(std::string_view name, const Error& cause) {
  return {fmt::format("{} cannot be read: {}.", name, cause.message)};
}

}  // namespace rl
