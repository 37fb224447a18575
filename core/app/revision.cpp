#include "app/revision.hpp"

#include <algorithm>
#include <set>

#include "base/clusters.hpp"
#include "base/text.hpp"
#include "content/level_file/phrases.hpp"
#include "engine/items/identification.hpp"
#include "engine/state/counters.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/step.hpp"
#include "engine/story/story.hpp"

namespace rl {
namespace {

const Chapter& chapter_at(const Game& game, int depth) {
  return game.rules->story->chapters[depth - 1];
}

std::optional<int> depth_named(const Game& game, std::string_view name) {
  for (int depth = 1; depth <= game.deepest && !name.empty(); ++depth) {
    if (chapter_at(game, depth).name == name) return depth;
  }
  return std::nullopt;
}

std::string headway_at(int depth) { return fmt::format("level {}", depth); }
std::string spending_of(const Rule& rule) { return fmt::format("rule {}", rule.line); }

// Its `when` line and those that belong to it. Unlike its place, this survives edits elsewhere.
std::string wording_of(const Rule& rule, const std::vector<std::string_view>& lines) {
  std::string wording;
  for (int number = rule.line; number >= 1 && number <= std::ssize(lines); ++number) {
    const std::string line = level_file::lowered(std::string(trimmed(lines[number - 1])));
    if (line.starts_with("//")) continue;
    const bool belongs =
        line.starts_with("if") || line.starts_with("then") || line.starts_with("else");
    if (number > rule.line && !belongs) break;
    wording += line + '\n';
  }
  return wording;
}

bool are_same_lots(const Lot& a, const Lot& b) {
  return a.kind->id == b.kind->id && a.count == b.count && a.bonus == b.bonus;
}

bool begin_alike(const Chapter& a, const Chapter& b) {
  if (a.intro != b.intro || a.hp != b.hp) return false;
  if (!a.pack || !b.pack) return !a.pack && !b.pack;
  return std::ranges::equal(*a.pack, *b.pack, are_same_lots);
}

int gold_given_by(const Chapter& chapter) {
  int gold = 0;
  for (const Lot& lot : chapter.pack.value_or(std::vector<Lot>{}))
    gold += lot.kind->category == Category::Gold ? gold_in({lot.kind, lot.count}) : 0;
  return gold;
}

// Puts the moment of arriving on a level into the terms of a changed file.
class Translation {
 public:
  Translation(Edition before, Edition now, const Checkpoint& arrival)
      : before_(before.session.game()),
        now_(now.session.game()),
        lines_before_(split(before.text, '\n')),
        lines_now_(split(now.text, '\n')),
        depth_(counterpart_of(before_.depth).value_or(std::min(before_.depth, now_.deepest))) {
    past_.hero = arrival.hero;
    past_.identities = arrival.identities;
    past_.counters = arrival.counters;
  }

  // The first level starts afresh, unless the hero had come back to it from another.
  bool is_at_the_start() const {
    if (depth_ != 1) return false;
    for (int depth = 2; before_.depth == 1 && depth <= before_.deepest; ++depth) {
      if (counter(past_, headway_at(depth)) != 0) return false;
    }
    return true;
  }

  Game game() const {
    Game carried;
    carry_hero(carried);
    carry_knowledge(carried);
    carry_facts(carried);
    carry_spent_rules(carried);
    carry_headway(carried);
    return join_adventure(now_.own_rules, now_.seed, now_.wizard, depth_, way_in(),
                          {carried.hero, carried.identities, carried.counters}, now_.terms);
  }

 private:
  // By name, or else by number, as when it has been renamed.
  std::optional<int> counterpart_of(int depth) const {
    if (const auto named = depth_named(now_, chapter_at(before_, depth).name)) return named;
    if (depth > now_.deepest || depth_named(before_, chapter_at(now_, depth).name))
      return std::nullopt;
    return depth;
  }

  // A rule may have brought the hero in somewhere else than at the @.
  Symbol way_in() const {
    for (const auto& [symbol, spot] : chapter_at(before_, before_.depth).spots) {
      if (!spot.cells.empty() && spot.cells.front() == past_.hero.pos) return symbol;
    }
    return kNoSymbol;
  }

  void carry_hero(Game& carried) const {
    carried.hero = past_.hero;
    carried.hero.pack.clear();
    for (Item item : past_.hero.pack) {
      const ItemKind* kind = find_item_kind(*now_.rules, item.kind->id);
      if (kind == nullptr || kind->category == Category::Gold) continue;
      item.equipped = item.equipped && kind->category == item.kind->category;
      item.kind = kind;
      carried.hero.pack.push_back(item);
    }
  }

  void carry_knowledge(Game& carried) const {
    carried.identities = deal_identities(now_.rules->content, now_.seed);
    for (Identity& identity : carried.identities) {
      for (const Identity& old : past_.identities) {
        if (old.kind->id != identity.kind->id) continue;
        identity.known = old.known;
        identity.nickname = old.nickname;
      }
    }
  }

  // Every level will be drawn anew, so what was counted of one's cells and own rules is left
  // behind.
  void carry_facts(Game& carried) const {
    for (const auto& [id, value] : past_.counters) {
      if (id.starts_with("flag ")) set_counter(carried, id, value);
    }
    for (const MonsterKind& kind : now_.rules->content.monsters) {
      const std::string id = fmt::format("killed {}", kind.id);
      set_counter(carried, id, counter(past_, id));
    }
  }

  void carry_spent_rules(Game& carried) const {
    std::set<std::string> spent;
    for (const Rule& rule : before_.rules->story->rules) {
      if (counter(past_, spending_of(rule)) != 0) spent.insert(wording_of(rule, lines_before_));
    }
    for (const Rule& rule : now_.rules->story->rules) {
      if (spent.contains(wording_of(rule, lines_now_))) set_counter(carried, spending_of(rule), 1);
    }
  }

  void carry_headway(Game& carried) const {
    for (int depth = 1; depth <= before_.deepest; ++depth) {
      if (const std::optional<int> same = counterpart_of(depth))
        set_counter(carried, headway_at(*same), counter(past_, headway_at(depth)));
    }
    // A level gives its intro, pack and HP only on the first arrival, and the author wants to see
    // them.
    const Chapter& old = chapter_at(before_, before_.depth);
    if (begin_alike(old, chapter_at(now_, depth_))) {
      set_counter(carried, headway_at(depth_), counter(past_, headway_at(before_.depth)));
    } else {
      set_counter(carried, headway_at(depth_), 0);
      carried.hero.gold = std::max(carried.hero.gold - gold_given_by(old), 0);
    }
  }

  const Game& before_;
  const Game& now_;
  std::vector<std::string_view> lines_before_;
  std::vector<std::string_view> lines_now_;
  int depth_;
  Game past_;  // Only what a checkpoint holds.
};

// An author saves often, and should not have to turn the same pages each time.
Session reopened(Game game, Events opening, const Game& before) {
  std::erase_if(opening, [&](const Event& event) {
    const auto* page = std::get_if<Passage>(&event);
    return page != nullptr && before.checkpoint &&
           (page->text == before.rules->story->intro ||
            page->text == chapter_at(before, before.depth).intro);
  });
  opening.emplace_back(Message{"Your changes are in.", Tone::Good});
  return Session::resume(std::move(game), std::move(opening));
}

}  // namespace

Session carried_over(Edition before, Edition now) {
  const Game& old = before.session.game();
  if (old.checkpoint && now.session.game().checkpoint) {
    const Translation translation(before, now, *old.checkpoint);
    if (!translation.is_at_the_start()) {
      Game game = translation.game();
      Events opening = take_events(game);
      return reopened(std::move(game), std::move(opening), old);
    }
  }
  return reopened(now.session.game(), now.session.events(), old);
}

}  // namespace rl
