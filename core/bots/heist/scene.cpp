#include "bots/heist/scene.hpp"

#include <algorithm>

namespace rl::thief {
namespace {

constexpr int kTurnsOfBoldness = 6;
constexpr int kTurnsUntilDesperate = 80;
constexpr int kLengthOfGaze = 6;
constexpr int kTurnsPerStage = 130;

// A walker's gaze moves on with it, and a sentry may turn.
void mark_what_is_next(Scene& now, const MonsterView& watcher) {
  const auto mark = [&](Pos cell) {
    if (now.risks.contains(cell)) now.risks[cell] = Risk::SoonWatched;
  };
  const bool is_posted = watcher.kind == "porter" || watcher.kind == "arbalest";
  if (is_posted && watcher.noticed == Noticed::Nothing) {
    const Pos next = watcher.pos + offset_of(turned(watcher.facing, 2)) * 2;
    for (const Pos cell : square_around(next, 1)) mark(cell);
    return;
  }
  for (const Pos cell : now.heist.watched) {
    const Pos ahead = cell + watcher.facing;
    if (distance(cell, watcher.pos) > kLengthOfGaze) continue;
    mark(ahead);
    if (!kind_of(now.view.map.value_or(ahead, Terrain::Wall)).opaque) mark(ahead + watcher.facing);
  }
}

}  // namespace

bool Scene::is_bold() const {
  return turns_since(notes.lost_patience) < kTurnsOfBoldness || !heist.turns_to_next;
}

// A wide enough circle passes for headway.
bool Scene::is_desperate() const {
  return turns_since(notes.headway) >= kTurnsUntilDesperate ||
         turns_since(notes.broke_ground) >= 2 * kTurnsUntilDesperate;
}

bool Scene::is_hunted() const {
  return std::ranges::any_of(view.monsters, [](const MonsterView& monster) {
    return is_on_watch(monster) && is_after_hero(monster) && monster.noticed == Noticed::Hero;
  });
}

int Scene::turns_until_hue_and_cry() const {
  return heist.turns_to_next ? *heist.turns_to_next + (2 - heist.alarm) * kTurnsPerStage : 0;
}

bool Scene::needs_gate_key() const { return notes.gate && held("gate_key") == nullptr; }

bool Scene::can_reach(const MonsterView& monster) const {
  return distance(monster.pos, here()) == 1 && !cuts_corner(view.map, here(), monster.pos);
}

bool Scene::is_offered(Trick trick, std::optional<Pos> about) const {
  return std::ranges::any_of(heist.offers, [&](const Offer& offer) {
    const auto* act = std::get_if<Act>(&offer.command);
    return act != nullptr && act->trick == trick && offer.about == about;
  });
}

const PackItemView* Scene::held(std::string_view kind) const {
  const auto found = std::ranges::find(view.pack, kind, &PackItemView::kind);
  return found == view.pack.end() ? nullptr : &*found;
}

void mark_risks(Scene& now) {
  now.risks = Grid<Risk>(now.view.map.size(), Risk::None);
  if (!now.careful) return;
  for (const MonsterView& monster : now.view.monsters) {
    if (is_on_watch(monster)) mark_what_is_next(now, monster);
  }
  for (const Pos cell : now.heist.watched) now.risks[cell] = Risk::Watched;
  for (const Pos cell : now.heist.threatened) now.risks[cell] = Risk::Threatened;
}

bool can_vault(const Grid<Terrain>& map, Pos from, Dir dir) {
  if (is_diagonal(dir) || map[from + dir] != Terrain::Table) return false;
  const Terrain beyond = map[from + dir + dir];
  return is_ground(beyond) && beyond != Terrain::Door && beyond != Terrain::Unknown;
}

bool is_at_fence(const PlayerView& view) {
  return view.question && view.question->topic == "fence";
}

bool is_up(const MonsterView& monster) {
  return std::ranges::none_of(monster.conditions, [](Condition condition) {
    return kind_of(condition).helpless || condition == Condition::Dazzled;
  });
}

bool is_on_watch(const MonsterView& monster) {
  return monster.side == Allegiance::Watch && !monster.friendly && is_up(monster);
}

bool is_prowling(const MonsterView& monster) {
  return monster.side == Allegiance::Gloam && monster.its_attack.most > 0 && is_up(monster);
}

bool is_after_hero(const MonsterView& monster) {
  return monster.mood == Mood::Angered && !monster.friendly && is_up(monster) &&
         monster.its_attack.most > 0;
}

}  // namespace rl::thief
