#include "content/level_file/reach/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <string>

#include "base/text.hpp"
#include "content/level_file/nouns.hpp"
#include "content/level_file/words.hpp"

namespace rl::level_file::reach {
namespace {

std::string the_item(const ItemKind& item) {
  if (item.category == Category::Gold) return "gold";
  return item.proper ? noun_of(item) : "the " + noun_of(item);
}

std::string several_of(const ItemKind& item) {
  return item.category == Category::Gold ? "gold" : plural_noun_of(item);
}

std::string the_monster(const MonsterKind& kind) {
  return fmt::format("{}{}", kind.proper ? "" : "the ", kind.name);
}

std::string_view word_for(Terrain terrain) {
  if (terrain == Terrain::LockedDoor) return "door";
  if (terrain == Terrain::StairsDown) return "exit";
  return is_lever(terrain) ? "lever" : kind_of(terrain).name;
}

bool is_wanted_by_a_script(const Link& link) {
  const std::string_view name = link.asker.name;
  return name == "this rule" || name == "this talk" || name == "this choice";
}

class Wording {
 public:
  Wording(const Trail& trail, const Survey& survey)
      : links_(trail.links), survey_(survey), outline_(survey.outline()) {}

  Mistake of_dead_end() const {
    const Link& last = links_.back();
    const Fact& fact = last.fact;
    if (fact.symbol != kNoSymbol && !level_of(last).cells.contains(fact.symbol))
      return lack(
          fmt::format("needs {0}, but {1} has no {0}", as_typed(fact.symbol), name_of_level(last)));
    if (is_found_on_the_ground(fact.might)) return walled_off(last);
    switch (fact.might) {
      case Might::Pass: return never_opened(last);
      case Might::Hold: return lack(missing_item(last));
      case Might::HoldEnough: return lack(too_few(last));
      case Might::Flag: return lack(missing_flag(last));
      case Might::Kill:
      case Might::Clear: return lack(missing_victim(last));
      case Might::Arrive:
        return {level_of(last).place(),
                "nothing leads to this level: give the level before it an exit or a goal, or add "
                "a `go to`"};
      case Might::Ending:
        return {last.asker.place, fmt::format("nothing leads to this ending: add `then: end {}` "
                                              "to a rule or a talk",
                                              fact.name)};
      default: return lack("can never come about");
    }
  }

  Mistake of_loop(std::size_t start, const Asker& looper) const {
    const std::span<const Link> loop = links_.subspan(start);
    // Whatever is out of reach in a loop is so for the barrier that comes next.
    const auto behind = std::ranges::find_if(loop, [](const Link& link) {
      return is_found_on_the_ground(link.fact.might) && link.cell;
    });
    if (behind != loop.end())
      return shut_on_itself(loop, static_cast<std::size_t>(behind - loop.begin()));
    // The first link's asker is outside the loop.
    const auto waiting = std::ranges::find_if(loop, [&](const Link& link) {
      return is_wanted_by_a_script(link) && link.asker.place.line != loop[0].asker.place.line;
    });
    const Asker& asker = waiting != loop.end() ? waiting->asker : looper;
    for (const Link& link : loop) {
      const std::string wanted = name_of_wanted(link.fact);
      if (wanted.empty()) continue;
      return {asker.place, fmt::format("{} can never act: it waits for {}, which in turn waits "
                                       "for it",
                                       asker.name, wanted)};
    }
    return {asker.place,
            fmt::format("{} can never act: what it waits for waits for it", asker.name)};
  }

 private:
  const LevelOutline& level_of(const Link& link) const { return outline_.level(link.fact.depth); }

  Place place_of(const Link& link) const {
    const LevelOutline& level = level_of(link);
    return link.cell ? level.place_of(*link.cell) : level.place_of(link.fact.symbol);
  }

  std::string name_of_level(const Link& link) const {
    const std::string_view name = level_of(link).chapter->name;
    return name.empty() ? fmt::format("level {}", link.fact.depth) : fmt::format("\"{}\"", name);
  }

  // What is wanted of the cell decides which of the things on it is meant.
  std::string thing_at(const Link& link) const {
    const Tile& tile = level_of(link).tile(link.fact.symbol);
    const Might might = link.fact.might;
    if (tile.monster != nullptr && (might == Might::Hit || might == Might::HitAll))
      return the_monster(*tile.monster);
    if (tile.item != nullptr)
      return tile.item->category == Category::Gold ? "the gold" : the_item(*tile.item);
    if (tile.trap != nullptr) return fmt::format("the {}", tile.trap->name);
    const Terrain terrain = level_of(link).terrain(link.fact.symbol);
    if (terrain == Terrain::Floor) return "the cell " + as_typed(link.fact.symbol);
    return fmt::format("the {}", word_for(terrain));
  }

  std::string name_of_wanted(const Fact& fact) const {
    if (fact.might == Might::Flag) return fmt::format("the flag \"{}\"", fact.name);
    if (fact.might == Might::Hold) return the_item(*fact.item);
    if (fact.might == Might::Arrive) return name_of_level({fact});
    return "";
  }

  // A door is blamed where the hero would meet it, if its symbol is drawn more than once.
  Mistake lack(std::string_view what) const {
    const Asker& asker = links_.back().asker;
    const Link* before = links_.size() > 1 ? &links_[links_.size() - 2] : nullptr;
    const bool is_lock = before != nullptr && before->fact.might == Might::Pass;
    return {is_lock ? place_of(*before) : asker.place, fmt::format("{} {}", asker.name, what)};
  }

  Mistake walled_off(const Link& link) const {
    const Might might = link.fact.might;
    std::string cause = might == Might::WeighAll
                            ? fmt::format("nothing can get to {} to weigh it down", thing_at(link))
                            : fmt::format("the hero cannot reach {}", thing_at(link));
    if (link.asker.name == "the goal") {
      const bool is_exit = level_of(link).terrain(link.fact.symbol) == Terrain::StairsDown;
      if (!is_exit) cause += ", which the goal needs";
    } else if (!link.asker.name.empty()) {
      cause +=
          fmt::format(", which the {} on line {} needs",
                      link.asker.name.substr(link.asker.name.find(' ') + 1), link.asker.place.line);
    }
    return {place_of(link), cause + ": no way leads there"};
  }

  Mistake never_opened(const Link& link) const {
    const Link* before = links_.size() > 1 ? &links_[links_.size() - 2] : nullptr;
    const std::string purpose = before != nullptr && is_found_on_the_ground(before->fact.might)
                                    ? "it bars the way to " + thing_at(*before)
                                    : "it must be open";
    return {place_of(link),
            fmt::format("nothing opens this {}, and {}: add a rule with `then: open {}`",
                        word_for(level_of(link).terrain(link.fact.symbol)), purpose,
                        as_typed(link.fact.symbol))};
  }

  // Whether the item was had before the pack was replaced, or is to be had on a later level.
  bool is_held_at(const Link& link, bool later) const {
    return std::ranges::any_of(outline_.levels, [&](const LevelOutline& level) {
      Fact held = link.fact;
      if (held.item->category != Category::Gold) held.depth = level.packed_at;
      return later ? is_provided_for(survey_, held, outline_.deepest())
                   : held.depth < link.fact.depth && survey_.holds(held);
    });
  }

  std::string missing_item(const Link& link) const {
    const std::string item = the_item(*link.fact.item);
    if (is_held_at(link, false)) {
      return fmt::format("needs {}, but the `pack` of {} takes it away", item, name_of_level(link));
    }
    if (is_held_at(link, true))
      return fmt::format("needs {}, which is only on a later level", item);
    return fmt::format("needs {}, but there is none: draw it, or have it carried or given", item);
  }

  std::string too_few(const Link& link) const {
    const Fact& fact = link.fact;
    return fmt::format("needs {} {}, but only {} can be had by then", fact.number,
                       several_of(*fact.item),
                       total_of(survey_.supplies().sources_of(*fact.item, link.stage)));
  }

  // The trail has climbed from the number that was asked for, in search of a higher one.
  std::string missing_flag(const Link& link) const {
    const auto asked = std::ranges::find_if(links_, [&](const Link& other) {
      return other.fact.might == Might::Flag && other.fact.name == link.fact.name;
    });
    const Fact& fact = asked->fact;
    const int highest = survey_.supplies().highest(fact.name);
    if (highest == 0) return fmt::format("needs the flag \"{}\", which nothing sets", fact.name);
    if (highest < fact.number) {
      return fmt::format("needs \"{}\" to reach {}, but it never goes above {}", fact.name,
                         fact.number, highest);
    }
    return fmt::format("needs the flag \"{}\", which is only set on a later level", fact.name);
  }

  std::string missing_victim(const Link& link) const {
    const Fact& fact = link.fact;
    if (fact.monster != nullptr) {
      return fmt::format("needs {} to be killed, but there is none {}", the_monster(*fact.monster),
                         fact.depth == 0 ? "by then" : "on that level");
    }
    const MonsterKind* kind = level_of(link).tile(fact.symbol).monster;
    if (kind == nullptr) return fmt::format("needs {} to be a monster", as_typed(fact.symbol));
    return fmt::format("needs {} to be killed, but a person cannot be fought", the_monster(*kind));
  }

  Mistake shut_on_itself(std::span<const Link> loop, std::size_t at) const {
    const Link& behind = loop[at];
    const Link& barrier = loop[(at + 1) % loop.size()];
    const std::string_view noun = word_for(level_of(barrier).terrain(barrier.fact.symbol));
    const ItemKind* key = level_of(barrier).tile(barrier.fact.symbol).key;
    const auto barriers = std::ranges::count_if(
        loop, [](const Link& link) { return link.fact.might == Might::Pass; });
    const bool wants_key = loop[(at + 2) % loop.size()].fact.item == key && key != nullptr;
    if (wants_key && barriers == 1) {
      return {place_of(barrier),
              fmt::format("this {0} needs {1}, which can only be had behind this very {0}", noun,
                          the_item(*key))};
    }
    return {place_of(barrier),
            fmt::format("this {} can never open: that needs {} on line {}, which is behind it",
                        noun, thing_at(behind), place_of(behind).line)};
  }

  std::span<const Link> links_;
  const Survey& survey_;
  const Outline& outline_;
};

}  // namespace

Mistake mistake_at_end_of(const Trail& trail, const Survey& survey) {
  const Wording wording(trail, survey);
  return trail.loops_to ? wording.of_loop(*trail.loops_to, trail.looper) : wording.of_dead_end();
}

}  // namespace rl::level_file::reach
