#include "support/fixtures.hpp"

#include <fstream>

namespace rl {

std::filesystem::path fixture(std::string_view name) {
  return std::filesystem::path(RUSHLIGHT_SOURCE_DIR) / "tests/fixtures" / name;
}

std::string contents_of(const std::filesystem::path& file) {
  std::ifstream stream(file, std::ios::binary);
  return {std::istreambuf_iterator<char>(stream), {}};
}

std::vector<Json> json_lines_of(const std::filesystem::path& file) {
  std::vector<Json> values;
  std::ifstream stream(file);
  for (std::string line; std::getline(stream, line);) values.push_back(Json::parse(line).value());
  return values;
}

std::string text_at(const Json& object, std::string_view key) {
  return std::string(object.member(key).value().string().value());
}

MemoryStorage home_of(const std::filesystem::path& release) {
  MemoryStorage storage;
  for (const auto& file : std::filesystem::directory_iterator(release / "home"))
    storage.write(file.path().filename().string(), contents_of(file));
  return storage;
}

}  // namespace rl
