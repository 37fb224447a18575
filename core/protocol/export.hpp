#pragma once

#include <string>
#include <vector>

namespace rl {

struct Export {
  std::string text;  // Of the file.
  int unfinished = 0;
  int finished = 0;
  std::vector<std::string> omissions;  // A sentence for each stored file that is not in it.
};

}  // namespace rl
