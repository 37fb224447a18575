#include "bots/heist/scene.hpp"

#include <algorithm>

namespace rl::thief {
namespace {

constexpr int kTurnsOfBoldness = 6;
constexpr int kTurnsUntilDesperate = 80;
constexpr int kTurnsPerTry = 18;
constexpr int kLengthOfGaze = 6;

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

bool Scene::is_bold() const { return is_out_of_patience() || turns_until_bailiff() == 0; }

bool Scene::is_out_of_patience() const {
  return turns_since(notes.lost_patience) < kTurnsOfBoldness;
}

// For longer each time, so that it does not fall into step with him.
bool Scene::is_backing_off() const {
  const int held_up = turns_since(notes.headway);
  return notes.bailiff && held_up >= kTurnsPerTry &&
         held_up % kTurnsPerTry < std::min(3 + held_up / kTurnsPerTry * 2, kTurnsPerTry / 2);
}

// A wide enough circle passes for headway.
bool Scene::is_desperate() const {
  return turns_since(notes.headway) >= kTurnsUntilDesperate ||
         turns_since(notes.broke_ground) >= 2 * kTurnsUntilDesperate;
}

bool Scene::is_hunted() const {
  return std::ranges::any_of(view.monsters, [](const MonsterView& monster) {
    return is_on_watch(monster) && monster.mood == Mood::Angered &&
           monster.noticed == Noticed::Hero;
  });
}

int Scene::turns_until_bailiff() const {
  const int stages = heist.bailiff_at - heist.alarm;
  return stages > 0 ? heist.turns_to_next.value_or(0) + (stages - 1) * heist.turns_per_stage : 0;
}

bool Scene::must_have_prize() const {
  return heist.prize_at && (view.depth == heist.floors || heist.terms.has(Vow::Greed));
}

bool Scene::has_boon(std::string_view id) const {
  return std::ranges::count(heist.boons, id, &BoonView::id) > 0;
}

// Leaving aside the boons that soften it.
int Scene::noise_of_step_onto(Pos cell) const {
  if (heist.turns_to_chime == 0) return 0;
  const int feet =
      (heist.terms.calling == Calling::Bellringer ? 2 : 1) + (heist.terms.has(Vow::Motley) ? 1 : 0);
  return std::max(0, feet + kind_of(view.map[cell]).noise) + heist.clink;
}

const std::vector<Pos>& Scene::targets_of(Trick trick) const {
  static const std::vector<Pos> kNone;
  for (const Offer& offer : heist.offers) {
    const auto* act = std::get_if<Act>(&offer.command);
    if (act != nullptr && act->trick == trick) return offer.targets;
  }
  return kNone;
}

bool Scene::needs_gate_key() const { return notes.gate && held("gate_key") == nullptr; }

bool Scene::would_burn(Pos cell) const {
  const CloudView* cloud = thing_at(cell, view.clouds);
  return cloud != nullptr && cloud->cloud == Cloud::Fire && !view.hero.has(Condition::Fireproof);
}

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
    if (is_on_watch(monster) && monster.has_eyes) mark_what_is_next(now, monster);
  }
  for (const Pos cell : now.heist.watched) now.risks[cell] = Risk::Watched;
  for (const Pos cell : now.heist.threatened) now.risks[cell] = Risk::Threatened;

  for (const CloudView& cloud : now.view.clouds) {
    if (now.would_burn(cloud.pos)) now.risks[cloud.pos] = Risk::Threatened;
  }
}

bool can_vault(const Grid<Terrain>& map, Pos from, Dir dir) {
  if (is_diagonal(dir) || !is_hurdle(map[from + dir])) return false;
  const Terrain beyond = map[from + dir + dir];
  return is_ground(beyond) && beyond != Terrain::Door && beyond != Terrain::Unknown;
}

bool minds_light(const MonsterView& monster) {
  return monster.side == Allegiance::Gloam && (monster.has_eyes || monster.kind == "gargoyle");
}

bool is_monk(const MonsterView& monster) {
  return monster.kind == "monk" || monster.kind == "thurifer";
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
  return monster.side == Allegiance::Gloam && !monster.friendly && monster.its_attack.most > 0 &&
         is_up(monster);
}

bool is_after_hero(const MonsterView& monster) {
  return monster.mood == Mood::Angered && !monster.friendly && is_up(monster) &&
         monster.its_attack.most > 0;
}

}  // namespace rl::thief
