#include "ui/screens/adventures.hpp"

#include "base/text.hpp"

namespace rl::ui {
namespace {

Dialog own_adventure_dialog(const Context& context) {
  Dialog dialog = {"Make your own",
                   "An adventure is one text file. Save a copy of one and change it: "
                   "docs/adventures.md shows how."};
  for (const Example& example : context.host.examples) {
    dialog.choices.push_back(
        {fmt::format("Save {}", example.title), "",
         context.host.can_exit
             ? fmt::format("Play as you edit: rushlight --reload --level {}", example.file_name)
             : fmt::format("Put it on your page with level-src=\"{}\"", example.file_name),
         asks(SaveExample{example})});
  }
  return dialog;
}

}  // namespace

Dialog adventures_dialog(const Context& context) {
  Dialog dialog = {"Adventures", "Short games, each with a story of its own."};
  for (const Example& example : context.host.examples) {
    dialog.choices.push_back(
        {std::string(example.title), "", std::string(example.blurb), asks(PlayExample{example})});
  }
  dialog.choices.push_back(
      context.host.has_workshop
          ? Choice{"Make your own", "", "Paint a map in the workshop.", asks(OpenWorkshop{})}
          : Choice{"Make your own", "", "It takes a text editor and an evening.",
                   opens_dialog(own_adventure_dialog)});
  return dialog;
}

}  // namespace rl::ui
