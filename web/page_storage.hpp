#pragma once

#include "protocol/storage.hpp"

namespace rl::web {

// The files are kept in JavaScript, by src/core/storage.ts. A write cannot fail here: the page
// learns later how it went, and tells the App.
class PageStorage : public Storage {
 public:
  std::vector<std::string> list() override;
  Result<std::string> read(std::string_view name) override;
  std::optional<Error> write(std::string_view name, std::string_view text) override;
  void remove(std::string_view name) override;
  bool claim(std::string_view name) override;
  void release(std::string_view name) override;
};

}  // namespace rl::web
