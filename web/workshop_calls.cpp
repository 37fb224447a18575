#include "workshop_calls.hpp"

#include "app/name_list.hpp"
#include "app/workshop/workshop.hpp"

namespace rl::web {

Result<std::string> call_workshop(std::string_view name, Arguments& arguments) {
  if (name == "outline") {
    return workshop::outline_of(arguments.text("text"), arguments.number<int>("depth"),
                                arguments.words("pictures"));
  }
  if (name == "generatedLevel")
    return workshop::generated_level(arguments.text("kind"),
                                     arguments.number<std::uint64_t>("seed"));
  if (name == "textOfFile") return workshop::text_of_file(arguments.text("bytes"));
  if (name == "startingPoints") return workshop::starting_points();
  if (name == "names") return name_list_as_json();
  return failure(fmt::format("the wasm file has no call named {}", name));
}

}  // namespace rl::web
