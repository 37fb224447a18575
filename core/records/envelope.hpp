#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/json.hpp"
#include "base/json_editor.hpp"
#include "records/storage.hpp"

// Every stored file is {"format": ..., "version": ..., "checksum": ..., "data": ...}.
namespace rl {

// Rewrites the data of one version as the next. Null if the next only allows more.
using Migration = void (*)(JsonEditor data);

struct Format {
  std::string_view name;
  std::span<const Migration> migrations;  // From version 1 onward.
  // Asked if the last migration is null. Data that uses nothing new is labelled with the version
  // before, so that older releases still read it.
  bool (*uses_what_is_new)(const Json& data) = nullptr;

  constexpr int version() const { return 1 + static_cast<int>(migrations.size()); }
};

std::string sealed(const Format& format, const Json& data);

// The data, checked and brought up to today's version. The error completes "cannot be read: ".
Result<Json> unsealed(const Format& format, std::string_view text);
Result<Json> read_sealed(Storage& storage, const Format& format, std::string_view name);

// What is too large to be read is not written either.
std::optional<Error> write_sealed(Storage& storage, const Format& format, std::string_view name,
                                  const Json& data);

// The whole sentence, for the player.
Error unreadable(std::string_view name, const Error& cause);

}  // namespace rl
