#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace rl {

// An empty folder, which is removed with all that it has come to hold.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const std::filesystem::path& path() const { return path_; }
  std::string as_home() const { return "RUSHLIGHT_HOME=" + path_.string(); }
  std::map<std::string, std::string> files() const;  // The bytes of each plain file, by name.

 private:
  std::filesystem::path path_;
};

}  // namespace rl
