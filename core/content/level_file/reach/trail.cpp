#include "content/level_file/reach/trail.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace rl::level_file::reach {
namespace {

constexpr int kLookahead = 3;

bool is_meant(const Way& way, int stage) { return !way.is_fluke && way.stage <= stage; }

int deadline_of(const Way& way, int stage) { return way.stage == 0 ? stage : way.stage; }

std::optional<FactId> first_unmet(const Logic& logic, const Way& way, int stage) {
  const auto unmet = std::ranges::find_if(
      way.needs, [&](FactId need) { return !logic.held_by(need, deadline_of(way, stage)); });
  if (unmet == way.needs.end()) return std::nullopt;
  return *unmet;
}

// Some facts have a way only because every level does, such as finishing one that has no exit.
bool is_only_a_formality(const Logic& logic, FactId id, int stage, int lookahead = kLookahead) {
  const Might might = logic.fact(id).might;
  if (might != Might::Finish && might != Might::StandOnExit && might != Might::Fall) return false;
  return lookahead > 0 && std::ranges::all_of(logic.ways_to(id), [&](int index) {
           const Way& way = logic.way(index);
           return !is_meant(way, stage) || std::ranges::any_of(way.needs, [&](FactId need) {
             return is_only_a_formality(logic, need, stage, lookahead - 1);
           });
         });
}

// Null if there is none. One that leads further back tells more than one that stops short.
const Way* likeliest_way(const Logic& logic, FactId id, int stage,
                         const std::map<Fact, std::size_t>& visited) {
  const Way* best = nullptr;
  int best_rank = 0;
  for (const int index : logic.ways_to(id)) {
    const Way& way = logic.way(index);
    const std::optional<FactId> need = first_unmet(logic, way, stage);
    if (!is_meant(way, stage) || !need || is_only_a_formality(logic, *need, stage)) continue;
    const Fact& fact = logic.fact(*need);
    const bool goes_on = is_found_on_the_ground(fact.might) || !logic.ways_to(*need).empty();
    const int rank = goes_on && !visited.contains(fact) ? 2 : 1;
    if (rank <= best_rank) continue;
    best = &way;
    best_rank = rank;
  }
  return best;
}

std::set<Symbol> barriers_on(const Survey& survey, const LevelOutline& level) {
  std::set<Symbol> barriers;
  for (const auto& [symbol, cells] : level.cells) {
    const Fact pass{Might::Pass, level.depth, symbol};
    if (level.terrain(symbol) == Terrain::Gate || is_provided_for(survey, pass, level.stage))
      barriers.insert(symbol);
  }
  return barriers;
}

// Notes in `link` which cell is out of reach.
std::optional<Link> cause_on_the_ground(Survey& survey, Link& link) {
  const LevelOutline& level = survey.outline().level(link.fact.depth);
  if (!level.cells.contains(link.fact.symbol)) return std::nullopt;
  const Fact arrive{Might::Arrive, level.depth};
  if (!survey.holds(arrive)) return Link{arrive, link.asker, level.stage};
  const auto [cell, barrier] =
      survey.ground(level.depth).obstacle_to(link.fact, barriers_on(survey, level));
  link.cell = cell;
  if (!barrier) return std::nullopt;
  const Fact pass{Might::Pass, level.depth, level.blueprint->symbols[*barrier]};
  return Link{pass, link.asker, level.stage, barrier};
}

std::optional<Link> cause_in_the_logic(const Logic& logic, const Link& link,
                                       const std::map<Fact, std::size_t>& visited) {
  const std::optional<FactId> id = logic.find(link.fact);
  const Way* way = id ? likeliest_way(logic, *id, link.stage, visited) : nullptr;
  const std::optional<FactId> need =
      way != nullptr ? first_unmet(logic, *way, link.stage) : std::nullopt;
  if (!need) return std::nullopt;
  return Link{logic.fact(*need), way->asker.name.empty() ? link.asker : way->asker,
              deadline_of(*way, link.stage)};
}

}  // namespace

Trail trail_from(Survey& survey, Link first) {
  Trail trail{{first}};
  std::map<Fact, std::size_t> visited = {{first.fact, 0}};
  while (!trail.loops_to) {
    Link& last = trail.links.back();
    const std::optional<Link> cause = is_found_on_the_ground(last.fact.might)
                                          ? cause_on_the_ground(survey, last)
                                          : cause_in_the_logic(survey.logic(), last, visited);
    if (!cause) break;
    const auto [earlier, is_new] = visited.try_emplace(cause->fact, trail.links.size());
    if (is_new) {
      trail.links.push_back(*cause);
    } else {
      trail.loops_to = earlier->second;
      trail.looper = cause->asker;
      if (cause->cell) trail.links[earlier->second].cell = cause->cell;
    }
  }
  return trail;
}

bool is_provided_for(const Survey& survey, const Fact& fact, int stage) {
  const Logic& logic = survey.logic();
  const std::optional<FactId> id = logic.find(fact);
  return id && !is_only_a_formality(logic, *id, stage) &&
         std::ranges::any_of(logic.ways_to(*id), [&](int index) {
           const Way& way = logic.way(index);
           const auto is_idle = [&](FactId need) {
             return is_only_a_formality(logic, need, stage);
           };
           return is_meant(way, stage) && std::ranges::none_of(way.needs, is_idle);
         });
}

}  // namespace rl::level_file::reach
