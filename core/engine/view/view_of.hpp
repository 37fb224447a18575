#pragma once

#include <map>

#include "engine/state/game.hpp"

// The only way out of the engine for anything that the player is shown.
namespace rl {

// A view that follows a game from turn to turn. Putting items into words costs more than all the
// rules do, so the words are kept until something that they depend on changes.
class LiveView {
 public:
  explicit LiveView(const Game& game) { refresh(game); }

  // Afterwards view() equals view_of(game).
  void refresh(const Game& game);
  const PlayerView& view() const { return view_; }

 private:
  bool is_worded_for(const Game& game) const;
  const ItemView& words_for(const Game& game, const Item& item);
  void refresh_floor_items(const Game& game);

  PlayerView view_;
  // What the words were made from.
  Hero hero_;
  std::vector<Identity> identities_;
  std::map<Item, ItemView> floor_words_;
  std::vector<Item> floor_items_;  // One for each of the view's. A mirage has no kind.
};

PlayerView view_of(const Game& game);

}  // namespace rl
