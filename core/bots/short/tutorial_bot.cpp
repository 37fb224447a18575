#include <utility>

#include "bots/short/short_bots.hpp"

namespace rl {
namespace {

const PackItemView* best_in_pack(const PlayerView& view, Category category) {
  const PackItemView* best = nullptr;
  for (const PackItemView& item : view.pack) {
    if (item.category == category && (best == nullptr || item.merit > best->merit)) best = &item;
  }
  return best;
}

std::optional<Dir> attacker_beside(const PlayerView& view) {
  const Pos hero = view.hero.pos;
  for (const MonsterView& monster : view.monsters) {
    const bool in_reach =
        distance(hero, monster.pos) == 1 && !cuts_corner(view.map, hero, monster.pos);
    if (in_reach && monster.mood == Mood::Angered) return dir_toward(hero, monster.pos);
  }
  return std::nullopt;
}

// Goes right, as the signs say. Careful obeys them all. Reckless will not drink, hide or pay.
class TutorialBot : public Bot {
 public:
  explicit TutorialBot(Skills skills) : skills_(skills) {}

  Command choose(const PlayerView& view) override {
    if (view.question) return Answer{skills_.bribes};
    if (view.map[view.hero.pos] == Terrain::StairsDown) return Descend{};
    if (std::exchange(last_sign_, view.hint) != view.hint) {
      if (const std::optional<Command> lesson = obey_sign(view)) return *lesson;
    }
    return Move{attacker_beside(view).value_or(Dir::East)};
  }

 private:
  std::optional<Command> obey_sign(const PlayerView& view) const {
    // A sign names the actions that it teaches by their ids.
    const auto teaches = [&](std::string_view action) {
      return view.hint.find(action) != std::string::npos;
    };
    const PackItemView* potion = best_in_pack(view, Category::Potion);
    const PackItemView* weapon = best_in_pack(view, Category::Weapon);
    if (teaches("[drink]") && skills_.consumables && potion != nullptr) return Use{potion->slot};
    if (teaches("[wield]") && weapon != nullptr) return Equip{weapon->slot};
    if (teaches("[veil]") && skills_.stealth && !view.hero.veiled) return ToggleVeil{};
    if (teaches("[phase]")) return Phase{Dir::East};  // There is no other way out.
    return std::nullopt;
  }

  Skills skills_;
  std::string last_sign_;
};

}  // namespace

std::unique_ptr<Bot> tutorial_bot(BotStyle style, Skills skills) {
  constexpr Skills kHeedless{.stealth = false, .bribes = false, .consumables = false};
  return std::make_unique<TutorialBot>(style == BotStyle::Careful ? skills : kHeedless);
}

}  // namespace rl
