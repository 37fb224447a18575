#include "content/level_file/reach/ways.hpp"

#include <optional>

namespace rl::level_file::reach {
namespace {

constexpr std::size_t kMostEffort = 3'000'000;

}  // namespace

// Gold is in the purse, which no level replaces.
Fact WayWriter::holding(const ItemKind& item) const {
  const int since = item.category == Category::Gold ? 1 : level().packed_at;
  return {.might = Might::Hold, .depth = since, .item = &item};
}

void WayWriter::write(const Facts& needs, const Fact& gives, const Asker& asker, bool is_fluke) {
  Way written{.gives = logic_.id_of(gives),
              .stage = depth == 0 ? 0 : level().stage,
              .asker = asker,
              .is_fluke = is_fluke};
  for (const Fact& need : needs) written.needs.push_back(logic_.id_of(need));
  logic_.add(std::move(written));
}

void WayWriter::way(const Facts& needs, const Fact& gives, const Asker& asker) {
  write(needs, gives, asker, false);
}

void WayWriter::fluke(const Facts& needs, const Fact& gives) { write(needs, gives, {}, true); }

bool WayWriter::is_worn_out() const { return logic_.effort() > kMostEffort; }

void write_links(const Outline& outline, const Supplies& supplies, Logic& logic) {
  WayWriter out(outline, supplies, logic, 0);
  Facts facts;
  for (const auto& [fact, id] : logic.facts()) {
    if (fact.might == Might::Flag || fact.might == Might::Hold || fact.might == Might::Kill)
      facts.push_back(fact);
  }
  std::optional<Fact> lower;  // A flag's facts come together, from its lowest number up.
  for (const Fact& fact : facts) {
    if (fact.might == Might::Flag) {
      if (lower && lower->name == fact.name) out.way({fact}, *lower);
      lower = fact;
    } else if (fact.might == Might::Hold) {
      out.way({fact}, {.might = Might::Find, .item = fact.item});
      if (supplies.may_be_rolled(*fact.item)) out.fluke({{Might::Roll}}, fact);
    } else if (fact.monster != nullptr) {
      if (fact.depth > 0) out.way({fact}, out.killing(*fact.monster));
      const Ruleset& mode = *outline.adventure.mode;
      if (fact.monster->first_depth > 0 || find_monster_kind(mode, fact.monster->id) != nullptr)
        out.fluke({{Might::Roll}}, fact);
    }
  }
}

}  // namespace rl::level_file::reach
