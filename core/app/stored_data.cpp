#include "app/stored_data.hpp"

#include "base/text.hpp"
#include "records/recording.hpp"
#include "records/stored_runs.hpp"
#include "records/transfer.hpp"

namespace rl {

RunList list_runs(Storage& storage) { return run_list_in(storage); }
Result<Export> export_data(Storage& storage) { return export_all(storage); }
Result<std::string> import_data(Storage& storage, std::string_view text) {
  if (looks_like_recording(text))
    return failure("it is a recording, which `rushlight watch` plays");
  return import_all(storage, text);
}

std::string omissions_from(const Export& made) {
  constexpr std::size_t kMostNamed = 20;
  if (made.omissions.empty()) return "";
  std::string words;
  for (std::size_t i = 0; i < made.omissions.size() && i < kMostNamed; ++i)
    words += made.omissions[i] + " It is not in the export.\n";
  if (made.omissions.size() > kMostNamed)
    words += fmt::format("Nor are {} more.\n", made.omissions.size() - kMostNamed);
  return words + "Keep the data here too. Importing an earlier export brings back what it held.";
}

}  // namespace rl
