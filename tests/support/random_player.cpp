#include "support/random_player.hpp"

#include <utility>

namespace rl {
namespace {

struct Player {
  const PlayerView& view;
  Rng& rng;

  bool blunders() const { return rng.one_in(10); }
  char any_letter() const { return static_cast<char>(rng.between(' ', '~')); }

  template <class Fits>
  char slot(Fits fits) const {
    if (blunders()) return any_letter();
    const PackItemView* item =
        rng.pick_weighted(view.pack, [&](const PackItemView& held) { return fits(held) ? 30 : 1; });
    return item != nullptr ? item->slot : any_letter();
  }

  char any_slot() const {
    return slot([](const PackItemView& /*item*/) { return true; });
  }

  Pos target() const {
    if (!view.monsters.empty() && !blunders()) return rng.pick(view.monsters).pos;
    const int reach = blunders() ? 100 : 6;
    const int x = rng.between(-reach, reach);
    return view.hero.pos + Pos{x, rng.between(-reach, reach)};
  }

  Dir dir() const {
    const Dir any = rng.pick(kAllDirs);
    if (rng.one_in(2)) return any;
    if (!view.monsters.empty())
      return dir_toward(view.hero.pos, view.monsters[0].pos).value_or(any);
    if (!view.items.empty()) return dir_toward(view.hero.pos, view.items[0].pos).value_or(any);
    return any;
  }
};

// Each fills in one kind of command, and returns how often to choose it. A new kind of command
// does not compile until it has an overload here.
int prepare(const Player& player, Move& command) {
  command.dir = player.dir();
  return 400;
}
int prepare(const Player& player, Phase& command) {
  command.dir = player.rng.pick(kAllDirs);
  return 15;
}

int prepare(const Player& /*player*/, ToggleVeil& /*command*/) { return 15; }
int prepare(const Player& /*player*/, Wait& /*command*/) { return 30; }
int prepare(const Player& /*player*/, Descend& /*command*/) { return 15; }
int prepare(const Player& /*player*/, Ascend& /*command*/) { return 10; }
int prepare(const Player& /*player*/, Search& /*command*/) { return 20; }
int prepare(const Player& /*player*/, PickUp& /*command*/) { return 40; }
int prepare(const Player& player, PlayOn& /*command*/) { return player.view.ending ? 400 : 1; }
int prepare(const Player& player, Restart& /*command*/) { return player.view.chapter ? 3 : 0; }
int prepare(const Player& /*player*/, Quit& /*command*/) { return 1; }
int prepare(const Player& /*player*/, ToggleInvulnerable& /*command*/) { return 5; }

int prepare(const Player& player, Act& command) {
  if (!player.view.heist) return 0;
  const std::vector<MonsterView>& monsters = player.view.monsters;
  command.trick = player.rng.pick(all_of<Trick>());
  const int across = player.rng.between(-5, 5);
  command.target = !monsters.empty() && player.rng.one_in(2)
                       ? monsters.front().pos
                       : player.view.hero.pos + Pos{across, player.rng.between(-5, 5)};
  return 80;
}

int prepare(const Player& player, Use& command) {
  command.item = player.slot([](const auto& item) { return !kind_of(item.category).use.empty(); });
  return 120;
}

int prepare(const Player& player, Equip& command) {
  command.item =
      player.slot([](const auto& item) { return !kind_of(item.category).equip.empty(); });
  return 50;
}

int prepare(const Player& player, Unequip& command) {
  command.item = player.slot([](const auto& item) { return item.equipped; });
  return 30;
}

int prepare(const Player& player, Drop& command) {
  command.item = player.any_slot();
  return 40;
}

int prepare(const Player& player, Throw& command) {
  command.item = player.any_slot();
  command.target = player.target();
  return 80;
}

int prepare(const Player& player, Zap& command) {
  command.item = player.slot([](const auto& item) { return item.category == Category::Wand; });
  command.target = player.target();
  return 80;
}

int prepare(const Player& player, Nickname& command) {
  command.item = player.any_slot();
  command.name = player.rng.pick(std::array{"", "fizzy", "\"{}\\\n\xff"});
  return 15;
}

int prepare(const Player& player, Answer& command) {
  command.yes = player.rng.one_in(2);
  return player.view.question ? 1000 : 5;
}

int prepare(const Player& player, Choose& command) {
  const std::optional<QuestionView>& question = player.view.question;
  const bool has_choices = question && !question->choices.empty();
  command.choice = has_choices && !player.blunders() ? player.rng.pick(question->choices).key
                                                     : player.any_letter();
  return has_choices ? 2000 : 5;
}

int prepare(const Player& player, Warp& command) {
  command.depth = player.rng.between(-1, 28);
  return 5;
}

int prepare(const Player& player, Conjure& command) {
  const std::vector<CatalogueEntry>& catalogue = player.view.catalogue;
  command.id = catalogue.empty() || player.blunders() ? "teapot" : player.rng.pick(catalogue).id;
  return player.view.wizard ? 100 : 5;
}

template <std::size_t... kIndices>
auto one_of_each(std::index_sequence<kIndices...> /*indices*/) {
  return std::array{Command(std::in_place_index<kIndices>)...};
}

}  // namespace

Command random_command(const PlayerView& view, Rng& rng) {
  const Player player{view, rng};
  std::vector<std::pair<Command, int>> options;
  for (Command& command : one_of_each(std::make_index_sequence<std::variant_size_v<Command>>())) {
    const int weight = std::visit([&](auto& chosen) { return prepare(player, chosen); }, command);
    options.emplace_back(std::move(command), weight);
  }
  return rng.pick_weighted(options, [](const auto& option) { return option.second; })->first;
}

}  // namespace rl
