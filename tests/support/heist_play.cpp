#include "support/heist_play.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "bots/bots.hpp"
#include "engine/actions/stairs.hpp"
#include "engine/items/pack.hpp"
#include "engine/perception/senses.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/step.hpp"
#include "engine/view/view_of.hpp"
#include "engine/world/placement.hpp"
#include "modes/heist/alarm.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/heist.hpp"
#include "modes/heist/tallies.hpp"
#include "support/random_player.hpp"

namespace rl {
namespace {

constexpr int kCommandsInASpell = 10;
constexpr int kCommandsInOnePlace = 50;

Game heist_under_way(int seed, Rng& rng) {
  const Ruleset& rules = heist::heist_rules();
  HeistTerms terms{static_cast<Calling>(seed % std::size(kCallings))};
  for (const Vow vow : all_of<Vow>()) {
    if (rng.one_in(8)) terms.vows.push_back(vow);
  }
  Game game = new_game(rules, seed, false, std::move(terms));
  step(game, Choose{rng.one_in(2) ? 'A' : 'B'});
  enter_level(game, 1 + seed % rules.deepest);
  game.hero.hp = 60;
  game.hero.max_hp = 80;
  game.hero.gold = rng.below(300);
  for (const heist::Boon boon : all_of<heist::Boon>()) {
    if (rng.one_in(6)) heist::grant(game, boon);
  }
  for (const ItemKind& kind : rules.own_items) {
    const bool is_of_use = kind.category == Category::Tool || kind.category == Category::Key;
    if (is_of_use && rng.one_in(2)) add_to_pack(game.hero, {&kind});
  }
  heist::add_to(game, heist::kBanked, rng.below(100));
  heist::unsettle(game, rng.below(300));
  take_events(game);
  return game;
}

// Near a monster, or one time in four on the stairs.
void put_hero_elsewhere(Game& game, Rng& rng) {
  if (game.question || game.level.monsters.empty()) return;
  const Pos gap = offset_of(rng.pick(kStraightDirs)) * 3;
  const Pos near = rng.pick(game.level.monsters).pos + gap;
  const Pos cell = rng.one_in(4) ? game.level.exit : near;
  if (!inside_of(game.level).contains(cell)) return;
  game.hero.pos = free_cell_near(game, cell).value_or(game.hero.pos);
  look_around(game);
}

// The random player would seldom hit on a cell that a trick or a tool will take.
Command any_offer(const HeistView& heist, Pos hero, Rng& rng) {
  if (heist.offers.empty()) return Wait{};
  const Offer& offer = rng.pick(heist.offers);
  if (offer.range == 0) return offer.command;
  const Pos anywhere = hero + offset_of(rng.pick(kAllDirs)) * 3;
  const Pos target = offer.targets.empty() ? anywhere : rng.pick(offer.targets);
  Command command = offer.command;
  if (auto* act = std::get_if<Act>(&command)) act->target = target;
  if (auto* hurl = std::get_if<Throw>(&command)) hurl->target = target;
  return command;
}

void give_ids(Game& game) {
  for (Monster& monster : game.level.monsters) {
    if (!monster.id) monster.id = ++game.last_id;
  }
}

}  // namespace

const Monster* HeistMove::formerly(const Monster& monster) const {
  const auto found = std::ranges::find(before.level.monsters, monster.id, &Monster::id);
  return changed_floor() || found == before.level.monsters.end() ? nullptr : &*found;
}

void play_heist(int seed, int commands, const std::function<void(const HeistMove&)>& check) {
  Rng rng = Rng::stream(seed, "heist play");
  Game game = heist_under_way(seed, rng);
  const std::unique_ptr<Bot> players[] = {make_bot(game.rules->info, BotStyle::Careful),
                                          make_bot(game.rules->info, BotStyle::Reckless), nullptr,
                                          nullptr};
  Bot* bot = nullptr;
  LiveView live(game);
  for (int i = 0; i < commands && game.status == Status::Playing; ++i) {
    if (testing::Test::HasFailure()) return;
    if (i % kCommandsInASpell == 0)
      bot = players[rng.below(static_cast<int>(std::size(players)))].get();
    if (i % kCommandsInOnePlace == 0) put_hero_elsewhere(game, rng);
    give_ids(game);
    live.refresh(game);
    Command command = bot != nullptr ? bot->choose(live.view()) : random_command(live.view(), rng);
    if (!game.question && rng.one_in(8))
      command = any_offer(live.view().heist.value_or(HeistView{}), game.hero.pos, rng);
    if (is_one_of<Quit>(command)) command = Wait{};
    SCOPED_TRACE(fmt::format("seed {}, command {}: {}", seed, i, command_to_json(command)));
    const Game before = game;
    const Events events = step(game, command);
    check({before, live.view(), command, events, game});
  }
}

}  // namespace rl
