#include "ui/sound/ear.hpp"

#include <algorithm>
#include <optional>
#include <tuple>
#include <variant>

#include "base/table.hpp"

namespace rl::ui {
namespace {

constexpr std::size_t kMostCues = 5;
constexpr int kFullLoudness = 100;
constexpr int kFaintestLoudness = 25;
constexpr int kFadingPerCell = 9;
constexpr int kLoudnessPerClink = 12;
constexpr int kLongestStride = 2;  // A vault or a lunge.
constexpr int kTurnsPerSnore = 4;

Earlier earlier_of(const PlayerView& view) {
  Earlier earlier{.pos = view.hero.pos,
                  .turn = view.turn,
                  .level = view.hero.level,
                  .veiled = view.hero.veiled,
                  .prize_is_left = view.heist && !view.heist->prize.empty(),
                  .has_flame = view.heist && view.heist->has_flame,
                  .status = view.status};
  for (const PackItemView& item : view.pack) earlier.things_carried += item.count;
  for (const Dir dir : kAllDirs)
    earlier.around[index_of(dir)] = view.map.value_or(view.hero.pos + dir, Terrain::Unknown);
  if (view.heist) earlier.others = view.heist->heard;
  for (const MonsterView& monster : view.monsters) earlier.others.push_back(monster.pos);
  return earlier;
}

Voice voice_of_ground(Terrain ground) {
  if (ground == Terrain::Turnstile) return Voice::Turnstile;
  if (ground == Terrain::Boards) return Voice::StepBoards;
  if (ground == Terrain::Glass || ground == Terrain::Bones) return Voice::StepGlass;
  if (ground == Terrain::Grass || ground == Terrain::TallGrass) return Voice::StepGrass;
  const TerrainKind& kind = kind_of(ground);
  if (kind.wet) return Voice::StepWater;
  return kind.noise < 0 || !is_ground(ground) ? Voice::StepSoft : Voice::StepStone;
}

Voice voice_of_din(GuildHouse house) {
  if (house == GuildHouse::Mill) return Voice::Wheel;
  return house == GuildHouse::Belfry ? Voice::Choir : Voice::Clock;
}

std::optional<Voice> voice_of_change(Terrain from, Terrain to) {
  if (from == Terrain::Lamp && to == Terrain::ColdLamp) return Voice::Snuff;
  if (from == Terrain::ColdLamp && to == Terrain::Lamp) return Voice::Kindle;
  if (from == Terrain::LockedDoor && to == Terrain::Door) return Voice::Unlock;
  if (from != to && is_lever(from) && is_lever(to)) return Voice::Unlock;
  return std::nullopt;
}

// The cues of one command.
class Hearing {
 public:
  Hearing(const PlayerView& view, SoundCues& cues) : view_(view), cues_(cues) {}

  void hear(const Arrived& /*event*/) { add(Voice::Stairs); }
  void hear(const BellRung& /*event*/) { add(Voice::Bell); }
  void hear(const Spotted& event) { add(event.hunts ? Voice::Hunted : Voice::Glimpsed); }
  void hear(const Clash& event) { add_at(Voice::Blow, event.second); }

  void hear(const Blow& event) {
    if (!event.hit) return add_at(Voice::Miss, event.target);
    if (event.target != view_.hero.pos) add_at(Voice::Blow, event.target);
  }

  void hear(const Wound& event) {
    if (event.to_hero) add(Voice::Hurt);
  }

  void hear(const Death& event) {
    if (!event.kind.empty()) add_at(Voice::Fall, event.at);
  }

  void hear(const Flight& event) {
    if (!event.path.empty()) add_at(Voice::Flight, event.path.back());
  }

  void hear(const DoorEvent& event) {
    add_at(event.kind == DoorEvent::Kind::Found ? Voice::Secret : Voice::Door, event.at);
  }

  void hear(const GoldEvent& event) {
    add(event.kind == GoldEvent::Kind::Found ? Voice::Loot : Voice::Pay);
  }

  void hear(const AlarmRaised& event) {
    constexpr Voice kStages[] = {Voice::Uneasy, Voice::Roused, Voice::HueAndCry};
    add(kStages[std::clamp(event.stage, 1, 3) - 1]);
  }

  void hear(const Worked& event) {
    const Terrain terrain = view_.map[event.at];
    Voice voice = Voice::Lock;
    if (terrain == Terrain::Bell) voice = Voice::Rope;
    if (terrain == Terrain::Gate) voice = Voice::Winch;
    add_at(event.done ? Voice::Unlock : voice, event.at);
  }

  void hear(const Noise& event) {
    constexpr Voice kVoices[] = {Voice::Tread, Voice::Scuffle, Voice::Clatter,
                                 Voice::Crash, Voice::Shout,   Voice::Hum};
    const Voice voice = kVoices[index_of(event.kind)];
    if (!event.origin) {
      const int loudness = kFaintestLoudness + (event.volume + 2) * kFadingPerCell;
      return cues_.push_back({voice, std::min(loudness, kFullLoudness), {}, true});
    }
    // The hero's own steps and work, and blows in sight, have voices of their own.
    const bool is_own =
        *event.origin == view_.hero.pos && (voice == Voice::Tread || voice == Voice::Clatter);
    if (!is_own && voice != Voice::Scuffle) add_at(voice, *event.origin);
  }

  void hear(const auto& /*event*/) {}

  void hear_changes(const Earlier& before, const Earlier& now) {
    if (now.pos == before.pos)
      hear_handiwork(before, now);
    else if (distance(now.pos, before.pos) <= kLongestStride)
      hear_step();
    if (now.veiled != before.veiled) add(now.veiled ? Voice::Snuff : Voice::Kindle);
    if (now.things_carried > before.things_carried) add(Voice::Pickup);
    if (now.level > before.level) add(Voice::Triumph);
    if (before.prize_is_left && !now.prize_is_left)
      add(now.has_flame && !before.has_flame ? Voice::Flame : Voice::Prize);
    if (view_.heist && now.turn != before.turn) hear_house(*view_.heist, before.others);
  }

  void hear_ending() {
    if (view_.status == Status::Won) add(Voice::Victory);
    if (view_.status == Status::Died) add(Voice::Defeat);
  }

 private:
  void add(Voice voice, int loudness = kFullLoudness) { cues_.push_back({voice, loudness}); }

  void add_at(Voice voice, Pos cell, bool muffled = false) {
    const Pos hero = view_.hero.pos;
    const int fading = std::max(distance(cell, hero) - 1, 0) * kFadingPerCell;
    cues_.push_back({voice, std::max(kFullLoudness - fading, kFaintestLoudness),
                     Pos{cell.x - hero.x, cell.y - hero.y}, muffled});
  }

  void hear_step() {
    const bool is_covered = view_.heist && view_.heist->turns_to_chime == 0;
    add(voice_of_ground(view_.map[view_.hero.pos]), is_covered ? kFaintestLoudness : kFullLoudness);
    if (view_.heist && view_.heist->clink > 0 && !is_covered)
      add(Voice::Purse, kFaintestLoudness + view_.heist->clink * kLoudnessPerClink);
  }

  void hear_handiwork(const Earlier& before, const Earlier& now) {
    for (const Dir dir : kAllDirs) {
      const std::size_t way = index_of(dir);
      if (const auto voice = voice_of_change(before.around[way], now.around[way]))
        add_at(*voice, now.pos + dir);
    }
  }

  // The view does not say who is heard, so whoever has not moved is taken to be snoring.
  void hear_house(const HeistView& heist, const std::vector<Pos>& earlier) {
    if (heist.turns_to_chime == 0) return add(voice_of_din(heist.house));
    const auto was_taken = [&](Pos cell) { return std::ranges::count(earlier, cell) > 0; };
    for (const Pos cell : heist.heard) {
      if (!was_taken(cell))
        add_at(Voice::Tread, cell, true);
      else if (view_.turn % kTurnsPerSnore == 0)
        add_at(Voice::Snore, cell, true);
    }
    for (const MonsterView& monster : view_.monsters) {
      const auto is_near = [&](Pos cell) { return distance(cell, monster.pos) <= kLongestStride; };
      if (monster.side == Allegiance::Watch && !was_taken(monster.pos) &&
          std::ranges::any_of(earlier, is_near))
        add_at(Voice::Tread, monster.pos);
    }
  }

  const PlayerView& view_;
  SoundCues& cues_;
};

void keep_most_pressing(SoundCues& cues) {
  std::ranges::stable_sort(
      cues, {}, [](const SoundCue& cue) { return std::tuple(cue.voice, -cue.loudness); });
  const auto are_alike = [](const SoundCue& one, const SoundCue& other) {
    return one.voice == other.voice;
  };
  cues.erase(std::unique(cues.begin(), cues.end(), are_alike), cues.end());
  if (cues.size() > kMostCues) cues.resize(kMostCues);
}

}  // namespace

void Ear::open(const PlayerView& view) {
  earlier_ = earlier_of(view);
  cues_.clear();
}

void Ear::listen(const PlayerView& view, const Events& events) {
  const Earlier before = std::exchange(earlier_, earlier_of(view));
  Hearing hearing(view, cues_);
  if (view.status != before.status) hearing.hear_ending();
  // The cells of what happened before the stairs mean nothing on the new level.
  if (std::find(events.begin(), events.end(), Event{Arrived{}}) != events.end()) {
    hearing.hear(Arrived{});
  } else {
    for (const Event& event : events)
      std::visit([&](const auto& what) { hearing.hear(what); }, event);
    hearing.hear_changes(before, earlier_);
  }
  keep_most_pressing(cues_);
}

}  // namespace rl::ui
