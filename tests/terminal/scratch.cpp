#include "terminal/scratch.hpp"

#include <unistd.h>
#include <cstdlib>

#include "platform/platform.hpp"

namespace rl {

Scratch::Scratch() {
  std::string pattern = std::filesystem::temp_directory_path() / "rushlight-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("no scratch folder");
  path_ = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::map<std::string, std::string> Scratch::files() const {
  std::map<std::string, std::string> files;
  for (const auto& entry : std::filesystem::directory_iterator(path_)) {
    const auto bytes = native::read_file(entry.path(), std::string::npos, native::Pipes::Refuse);
    if (bytes) files[entry.path().filename()] = *bytes;
  }
  return files;
}

}  // namespace rl
