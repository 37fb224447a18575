#pragma once

#include <cstdint>
#include <vector>

#include "modes/heist/floors/cover.hpp"
#include "modes/heist/floors/house.hpp"

namespace rl::heist::building {

using Route = std::vector<Pos>;  // The stops of a round.

// Puts monsters at their posts and on their rounds, and keeps track of the ground that they cover.
class Postings {
 public:
  Postings(House& house, Rng& rng);

  const Cover& cover() const { return cover_; }
  bool is_lit(Pos cell) const { return lit_[cell]; }
  bool is_free(Pos cell) const { return monster_at(level_, cell) == nullptr; }
  std::vector<Pos> seen_from(const MonsterKind& kind, Pos eye) const;

  // These cover no ground.
  Monster& add(const MonsterKind& kind, Pos cell);
  // Woken, one who has no round keeps watch where he lay.
  void add_asleep(const MonsterKind& kind, Pos cell);
  // No round will go through its water.
  void add_to_pool(const MonsterKind& kind, Pos pool);

  // As the ground of whoever was added last.
  template <class Cells>
  void add_cover(const Cells& cells) {
    const std::uint32_t bit = 1U << (level_.monsters.size() - 1);
    for (const Pos cell : cells) cover_[cell] |= bit;
  }

  // Each adds a monster and its cover. False if the place will not do.
  bool post(const MonsterKind& kind, Pos cell);
  bool let_roam(const MonsterKind& kind, const Room& room, Pos cell);
  bool send_round(const MonsterKind& kind, Route route);

 private:
  // Every cell that is walked from stop to stop. Empty if the round is too long.
  std::vector<Pos> beat_of(const Route& route) const;

  House& house_;
  Level& level_;
  Rng& rng_;
  Grid<bool> lit_;
  Exits exits_;
  Cover cover_{kFloorSize, 0};
  Grid<bool> infested_{kFloorSize, false};  // With eels.
};

}  // namespace rl::heist::building
