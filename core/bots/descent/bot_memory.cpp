#include "bots/descent/bot_memory.hpp"

#include <algorithm>

namespace rl {
namespace {

constexpr int kTurnsOfHaunting = 8;
constexpr int kTurnsOfStandstill = 450;
constexpr int kTurnsOfBoldness = 25;
constexpr std::uint8_t kVisitsOfDithering = 12;
constexpr int kTurnsOfWariness = 15;

bool holds_amulet(const PlayerView& view) {
  return !view.pack.empty() && view.pack.front().category == Category::Amulet;
}

std::optional<Pos> find_terrain(const PlayerView& view, Terrain terrain) {
  for (const Pos cell : view.map.bounds()) {
    if (view.map[cell] == terrain) return cell;
  }
  return std::nullopt;
}

// Nothing in sight accounts for it: no monster, cloud, trap or rock.
bool is_wound_a_mystery(const PlayerView& view) {
  const Pos here = view.hero.pos;
  const auto is_near = [&](const auto& thing) { return distance(thing.pos, here) <= 1; };
  const auto is_hunting = [](const MonsterView& monster) { return monster.mood == Mood::Angered; };
  return !kind_of(view.map[here]).solid && !view.hero.has(Condition::Burning) &&
         std::none_of(view.monsters.begin(), view.monsters.end(), is_hunting) &&
         std::none_of(view.clouds.begin(), view.clouds.end(), is_near) &&
         std::none_of(view.traps.begin(), view.traps.end(), is_near);
}

}  // namespace

void BotMemory::take_in(const PlayerView& view) {
  const Pos here = view.hero.pos;
  if (view.depth != level.depth) {
    level = {view.depth, view.turn, here, Grid<std::uint8_t>(view.map.size()),
             Grid<bool>(view.map.size())};
    hp_ = view.hero.hp;
    walked_at_.reset();
  }
  if (holds_amulet(view) != has_amulet) level.stairs.reset();
  has_amulet = holds_amulet(view);
  if (!level.stairs)
    level.stairs = find_terrain(view, has_amulet ? Terrain::StairsUp : Terrain::StairsDown);

  hp_lost = hp_ - view.hero.hp;
  idle_commands = view.turn == turn_ && here == pos_ ? idle_commands + 1 : 0;
  if (here != pos_) last_pos = pos_;
  if (level.visits[here] == 0) level.last_new_ground = view.turn;
  level.at_a_standstill = view.turn - level.last_new_ground > kTurnsOfStandstill;
  if (level.at_a_standstill) level.bold_until = view.turn + kTurnsOfBoldness;
  if ((here != pos_ || level.visits[here] == 0) && ++level.visits[here] == kVisitsOfDithering) {
    level.visits[here] = kVisitsOfDithering / 2;
    level.bold_until = view.turn + kTurnsOfBoldness;
  }
  if (!level.course.empty() && level.course.back() == here) level.course.pop_back();
  feel_for_unseen(view);

  std::erase_if(level.lairs, [&](const Lair& lair) {
    return lair.until < view.turn || view.sight[lair.pos].in_sight;
  });
  if (level.pedlar && distance(*level.pedlar, here) <= 1) level.pedlar.reset();
  for (const MonsterView& monster : view.monsters) {
    if (monster.stands_apart) level.pedlar = monster.pos;
    if (!monster.peaceful) level.wary_until = view.turn + kTurnsOfWariness;
  }
}

void BotMemory::feel_for_unseen(const PlayerView& view) {
  // A step at an empty cell that took a turn and went nowhere has met something.
  const bool bumped = walked_at_ && view.hero.pos == pos_ && view.turn > turn_ &&
                      thing_at(*walked_at_, view.monsters) == nullptr;
  level.unseen_foe = bumped ? walked_at_ : std::nullopt;
  if (bumped || (hp_lost > 0 && is_wound_a_mystery(view)))
    level.unseen_until = view.turn + kTurnsOfHaunting;
}

void BotMemory::note(const PlayerView& view, const Command& command) {
  turn_ = view.turn;
  hp_ = view.hero.hp;
  pos_ = view.hero.pos;
  walked_at_.reset();
  const Move* move = std::get_if<Move>(&command);
  const bool steady = !view.hero.has(Condition::Confused) && !view.hero.has(Condition::Trapped);
  if (move != nullptr && steady && thing_at(pos_ + move->dir, view.monsters) == nullptr)
    walked_at_ = pos_ + move->dir;
  level.turns_waited = std::holds_alternative<Wait>(command) ? level.turns_waited + 1 : 0;
  if (std::holds_alternative<Drop>(command)) level.discards.push_back(pos_);
}

}  // namespace rl
