#include "records/storage.hpp"

namespace rl {

std::vector<std::string> MemoryStorage::list() {
  std::vector<std::string> names;
  names.reserve(files_.size());
  for (const auto& file : files_) names.push_back(file.first);
  return names;
}

Result<std::string> MemoryStorage::read(std::string_view name) {
  const auto file = files_.find(std::string(name));
  if (file == files_.end()) return failure("it is missing");
  return file->second;
}

std::optional<Error> MemoryStorage::write(std::string_view name, std::string_view text) {
  files_[std::string(name)] = text;
  return std::nullopt;
}

void MemoryStorage::remove(std::string_view name) { files_.erase(std::string(name)); }
bool MemoryStorage::claim(std::string_view name) { return claims_.emplace(name).second; }
void MemoryStorage::release(std::string_view name) { claims_.erase(std::string(name)); }

}  // namespace rl
