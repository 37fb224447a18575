#include "app/stored_data.hpp"

#include "records/stored_runs.hpp"
#include "records/transfer.hpp"

namespace rl {

RunList list_runs(Storage& storage) { return run_list_in(storage); }
std::string export_data(Storage& storage) { return export_all(storage); }
Result<std::string> import_data(Storage& storage, std::string_view text) {
  return import_all(storage, text);
}

}  // namespace rl
