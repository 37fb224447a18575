#include "content/level_file/reach/ground.hpp"

#include <algorithm>
#include <utility>

namespace rl::level_file::reach {

Ground::Ground(const LevelOutline& level)
    : level_(level),
      symbols_(level.blueprint->symbols),
      inside_(symbols_.bounds().grown(-1)),
      diagonals_(level.chapter->info.features.diagonals),
      chasms_(symbols_.size()),
      marks_(symbols_.size()) {
  for (const auto& [symbol, cells] : level.cells) {
    if (!kind_of(level.terrain(symbol)).bottomless) continue;
    for (const Pos cell : cells) chasms_[cell] = true;
  }
}

std::vector<Fact> Ground::learn(const Fact& fact) {
  const auto drawn = level_.cells.find(fact.symbol);
  if (fact.might == Might::Stray && !std::exchange(diagonals_, true)) {
    for (const Pos cell : inside_) look_again_from(cell);
  } else if (drawn == level_.cells.end()) {
    return {};
  } else if (fact.might == Might::Pass) {
    open(fact.symbol);
  } else if (fact.might == Might::Land) {
    occupy(drawn->second.front(), kHero);
  } else if (fact.might == Might::Crowd) {
    for (const Pos cell : drawn->second) occupy(cell, kWeight);
  }
  if (!waiting_.empty()) barriers_ = {};
  while (!waiting_.empty()) {
    const Visit visit = waiting_.back();
    waiting_.pop_back();
    spread_from(visit);
  }
  return std::exchange(news_, {});
}

std::span<const Dir> Ground::hero_dirs() const {
  return diagonals_ ? std::span<const Dir>(kAllDirs) : kStraightDirs;
}

// A diagonal step past a cell that can be entered gains nothing on two straight ones. That leaves
// the corners of chasms.
bool Ground::can_round_corner(Pos from, Dir dir) const {
  if (!is_diagonal(dir)) return true;
  const Pos to = from + dir;
  const bool first = is_chasm({from.x, to.y});
  const bool second = is_chasm({to.x, from.y});
  return level_.chapter->info.features.phasing ? first || second : first && second;
}

// False if it was set already.
bool Ground::set(Pos cell, Mark mark) {
  if (has(cell, mark)) return false;
  marks_[cell] |= 1U << mark;
  const Symbol symbol = symbols_[cell];
  const std::size_t count = ++marked_[symbol][mark];
  const auto tell = [&](Might of_one, Might of_all) {
    if (count == 1 && of_one != of_all) news_.push_back({of_one, level_.depth, symbol});
    if (count == level_.cells.at(symbol).size()) news_.push_back({of_all, level_.depth, symbol});
  };
  if (mark == kTouched) tell(Might::Touch, Might::TouchAll);
  if (mark == kHeroMark) tell(Might::Stand, Might::StandOnAll);
  if (mark == kMissileMark) tell(Might::Hit, Might::HitAll);
  if (mark == kWeightMark) tell(Might::WeighAll, Might::WeighAll);
  return true;
}

void Ground::occupy(Pos cell, Spread spread) {
  if (spread == kHero) set(cell, kTouched);
  for (const Spread each : {kHero, kMissile, kWeight}) {
    if (each >= spread && set(cell, mark_of(each))) waiting_.push_back({each, cell});
  }
}

void Ground::spread_from(const Visit& visit) {
  const auto [spread, cell] = visit;
  for (const Dir dir : spread == kHero ? hero_dirs() : kAllDirs) {
    const Pos next = cell + dir;
    if (!inside_.contains(next) || has(next, mark_of(spread))) continue;
    if (spread == kHero) set(next, kTouched);
    const bool enters = spread == kHero ? has(next, kOpen) && can_round_corner(cell, dir)
                                        : has(next, kOpen) || is_chasm(next);
    if (enters) occupy(next, spread);
  }
}

void Ground::look_again_from(Pos cell) {
  for (const Spread spread : {kHero, kMissile, kWeight}) {
    if (has(cell, mark_of(spread))) waiting_.push_back({spread, cell});
  }
}

void Ground::open(Symbol symbol) {
  barriers_ = {};
  for (const Pos cell : level_.cells.at(symbol)) {
    marks_[cell] |= 1U << kOpen;
    for (const Dir dir : kAllDirs) look_again_from(cell + dir);
  }
}

Ground::Obstacle Ground::obstacle_to(const Fact& fact, const std::set<Symbol>& barriers) {
  if (barriers_.bounds().empty()) barriers_ = first_barriers(barriers);
  Mark wanted = kWeightMark;
  if (fact.might <= Might::HitAll) wanted = kMissileMark;
  if (fact.might <= Might::TouchAll) wanted = kTouched;
  if (fact.might <= Might::StandOnAll) wanted = kHeroMark;
  const std::vector<Pos>& cells = level_.cells.at(fact.symbol);
  const auto fails = [&](Pos one) { return !has(one, wanted); };
  // If any one would do, one that is merely shut away says more than one that is walled off.
  const bool any_will_do =
      fact.might == Might::Stand || fact.might == Might::Touch || fact.might == Might::Hit;
  const auto is_shut_away = [&](Pos one) { return barriers_[one].has_value(); };
  auto found = any_will_do ? std::ranges::find_if(cells, is_shut_away) : cells.end();
  if (found == cells.end()) found = std::ranges::find_if(cells, fails);
  const Pos cell = found != cells.end() ? *found : cells.front();
  return {cell, barriers_[cell]};
}

Grid<std::optional<Pos>> Ground::first_barriers(const std::set<Symbol>& barriers) const {
  Grid<std::optional<Pos>> first(symbols_.size());
  const auto can_enter = [&](Pos cell) {
    return has(cell, kOpen) || barriers.contains(symbols_[cell]);
  };
  std::vector<Pos> queue;
  for (const Pos cell : inside_) {
    if (has(cell, kHeroMark)) queue.push_back(cell);
  }
  Grid<bool> entered(symbols_.size());
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const Pos cell = queue[i];
    for (const Dir dir : hero_dirs()) {
      const Pos next = cell + dir;
      if (!inside_.contains(next) || has(next, kHeroMark) || entered[next]) continue;
      if (can_enter(next) && can_round_corner(cell, dir)) {
        entered[next] = true;
        first[next] = first[cell].value_or(next);
        queue.push_back(next);
      } else if (!first[next] && is_lever(level_.terrain(symbols_[next]))) {
        first[next] = first[cell];
      }
    }
  }
  return first;
}

Grid<int> Ground::fewest_moves() const {
  const auto is_clear = [&](Pos cell) { return has(cell, kOpen) || is_chasm(cell); };
  const bool phasing = level_.chapter->info.features.phasing;
  Grid<int> moves(symbols_.size(), -1);
  std::vector<Pos> queue = level_.cells.at('@');
  moves[queue.front()] = 0;
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const Pos cell = queue[i];
    for (const Dir dir : hero_dirs()) {
      const Pos next = cell + dir;
      if (!has(next, kOpen) || moves[next] >= 0) continue;
      const bool first = is_clear({cell.x, next.y});
      const bool second = is_clear({next.x, cell.y});
      if (is_diagonal(dir) && !(phasing ? first || second : first && second)) continue;
      moves[next] = moves[cell] + 1;
      queue.push_back(next);
    }
  }
  return moves;
}

}  // namespace rl::level_file::reach
