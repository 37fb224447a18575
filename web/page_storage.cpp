#include "page_storage.hpp"

#include "base/text.hpp"
#include "text.hpp"

#define IMPORT(name) extern "C" __attribute__((import_module("storage"), import_name(#name)))

namespace rl::web {

IMPORT(storage_list) Text storage_list();  // One name to a line.
IMPORT(storage_read) Text storage_read(Text name, std::size_t most);
IMPORT(storage_write) void storage_write(Text name, Text text);
IMPORT(storage_remove) void storage_remove(Text name);
IMPORT(storage_claim) bool storage_claim(Text name);
IMPORT(storage_release) void storage_release(Text name);

std::vector<std::string> PageStorage::list() {
  const std::string lines = *take(storage_list());
  if (lines.empty()) return {};
  const std::vector<std::string_view> names = split(lines, '\n');
  return {names.begin(), names.end()};
}

Result<std::string> PageStorage::read(std::string_view name) {
  std::optional<std::string> text = take(storage_read(give(std::string(name)), kLargestFile + 1));
  if (!text) return failure("there is no such file");
  return std::move(*text);
}

std::optional<Error> PageStorage::write(std::string_view name, std::string_view text) {
  storage_write(give(std::string(name)), give(std::string(text)));
  return std::nullopt;
}

void PageStorage::remove(std::string_view name) { storage_remove(give(std::string(name))); }
bool PageStorage::claim(std::string_view name) { return storage_claim(give(std::string(name))); }
void PageStorage::release(std::string_view name) { storage_release(give(std::string(name))); }

}  // namespace rl::web
