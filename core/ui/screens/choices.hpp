#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "ui/screen.hpp"
#include "ui/widgets/menu.hpp"

namespace rl::ui {

// A row of a menu, and what comes of choosing it.
struct Choice {
  using Effect = std::function<Reply(const Context& context)>;

  std::string label;
  std::string note;     // At the right of the row.
  std::string caption;  // Under the menu, while the row is selected.
  Effect effect;
  Effect help = {};  // For the help key, if the row has help of its own.
};

using Choices = std::vector<Choice>;

struct Dialog {
  std::string title;
  std::string text;
  Choices choices;
};

Choice::Effect asks(Request request);
Choice::Effect opens(std::function<std::unique_ptr<Screen>(const Context&)> screen);
Menu menu_of_choices(std::span<const Choice> choices, int selected);

// The dialog is composed whenever it is needed, since an import or another window can change the
// shelf while it is open.
std::unique_ptr<Screen> dialog_screen(std::function<Dialog(const Context&)> compose);
Choice::Effect opens_dialog(std::function<Dialog(const Context&)> compose);

}  // namespace rl::ui
