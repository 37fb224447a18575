#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/storage.hpp"

namespace rl {

// For a game that is to leave nothing behind. It can still be exported.
class MemoryStorage : public Storage {
 public:
  std::vector<std::string> list() override;
  Result<std::string> read(std::string_view name) override;
  std::optional<Error> write(std::string_view name, std::string_view text) override;
  void remove(std::string_view name) override;
  bool claim(std::string_view name) override;
  void release(std::string_view name) override;

 private:
  std::map<std::string, std::string> files_;
  std::set<std::string> claims_;
};

}  // namespace rl
