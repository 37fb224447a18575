#include "engine/world/phasing.hpp"

#include "engine/combat/damage.hpp"
#include "engine/items/identification.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"

namespace rl {
namespace {

constexpr int kSensingRange = 4;

const Vault* vault_at(const Level& level, Pos cell) {
  for (const Vault& vault : level.vaults) {
    if (vault.floor.contains(cell)) return &vault;
  }
  return nullptr;
}

void sense_gold(Game& game, const Vault& vault) {
  for (const FloorItem& lying : game.level.items) {
    if (!vault.floor.contains(lying.pos) || lying.item.kind->category != Category::Gold) continue;
    game.memory.items.push_back(lying);
    say(game,
        fmt::format("You sense gold to the {}, sealed in the rock.",
                    bearing(game.hero.pos, lying.pos)),
        Tone::Good);
    return;
  }
}

void present_offers(Game& game, const Vault& vault) {
  bool any_new = false;
  for (FloorItem& lying : game.level.items) {
    if (!lying.offered || !vault.floor.contains(lying.pos)) continue;
    any_new = any_new || !lying.item.known;
    identify(game, lying.item);
  }
  if (any_new)
    say(game, "Treasures lie here. Stand on one and pick it up; the rest will fade.", Tone::Good);
}

}  // namespace

Cost refuse_in_rock(Game& game) { return refuse(game, "You cannot do that inside rock."); }

int phasing_toll(const Hero& hero) { return std::max(1, (hero.max_hp + 5) / 10); }

void pay_phasing_toll(Game& game) {
  const int toll = phasing_toll(game.hero);
  say(game, fmt::format("The rock grinds through you for {}.", toll), Tone::Bad);
  harm(game, game.hero, toll, {.cause = "solid rock"});
}

void sense_vaults(Game& game) {
  for (Vault& vault : game.level.vaults) {
    if (vault.floor.contains(game.hero.pos)) present_offers(game, vault);
    if (vault.sensed || !vault.floor.grown(kSensingRange).contains(game.hero.pos)) continue;
    vault.sensed = true;
    sense_gold(game, vault);
  }
}

void withdraw_offers(Game& game) {
  const auto is_offered = [&](const FloorItem& lying) {
    return lying.offered && vault_at(game.level, lying.pos) == vault_at(game.level, game.hero.pos);
  };
  std::erase_if(game.memory.items, is_offered);
  if (game.level.items.erase_if(is_offered) > 0) say(game, "The other treasures fade.");
}

}  // namespace rl
