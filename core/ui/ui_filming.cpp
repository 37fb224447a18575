#include <string>

#include "ui/screens/settings.hpp"
#include "ui/ui.hpp"

// The screens as they show a run that is being played again.
namespace rl::ui {

void Ui::pass_a_beat() {
  if (is_being_read()) follow(top().go_on(context_));
}

void Ui::dress_like(const Ui& viewer) {
  const Context& theirs = viewer.context_;
  HostOptions& host = context_.host;
  const bool suits_display = host.ascii == theirs.host.ascii && host.touch == theirs.host.touch &&
                             host.shows_shades == theirs.host.shows_shades &&
                             context_.tileset.empty() == theirs.tileset.empty();
  context_.reduced_motion = theirs.reduced_motion;
  if (suits_display && context_.theme.id == theirs.theme.id &&
      context_.tiles_by_page == theirs.tiles_by_page &&
      context_.tiles_by_player == theirs.tiles_by_player)
    return;
  host.ascii = theirs.host.ascii;
  host.touch = theirs.host.touch;
  host.shows_shades = theirs.host.shows_shades;
  context_.keys = theirs.keys;
  context_.tileset = theirs.tileset;
  context_.tiles_by_page = theirs.tiles_by_page;
  context_.tiles_by_player = theirs.tiles_by_player;
  use_setting({std::string(kThemeSetting), std::string(theirs.theme.id)});
}

void Ui::hold_still() {
  context_.motion.animation = {};
  frame_is_stale_ = true;
}

}  // namespace rl::ui
