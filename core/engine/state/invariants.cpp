#include "engine/state/invariants.hpp"

#include <cstdint>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "engine/actions/questions.hpp"
#include "engine/combat/experience.hpp"
#include "engine/items/pack.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/story/facts.hpp"

namespace rl {
namespace {

// Play must not be able to pass any of these, or a run would be lost. A level file can put 9,999 of
// a thing on each of 65,536 cells, and a bonus, a grip or a condition can grow with every turn.
constexpr int kMostGoods = 1'000'000'000;  // All gold and items together, so that no sum overflows.
constexpr int kMostOfAnything = 100'000'000;
constexpr int kLongestCondition = 2'000'000'000;
constexpr int kMostHp = 10'000'000;
constexpr int kSmallFigure = 10'000;
constexpr int kWidestMap = 258;
constexpr std::size_t kLongestWords = 1000;

constexpr bool within(int value, int least, int most) { return value >= least && value <= most; }

// Keeps the first fault.
class Inspection {
 public:
  Inspection(const Game& game, int depth, const Level& level, const Memory& memory)
      : game_(game), depth_(depth), level_(level), memory_(memory), taken_(level.terrain.size()) {}

  std::optional<Error> of_game() {
    check_progress();
    if (!fault_) check_maps();
    if (fault_) return fault_;  // The other checks look cells up.

    check_place(game_.hero, "the hero");
    check_hero(game_.hero, game_.status == Status::Died);
    check_contents();
    check_counters(game_.counters);
    check_identities(game_.identities);
    check_checkpoint();
    if (!fault_) check_question();
    return fault_;
  }

  std::optional<Error> of_level_left_behind() {
    require(within(depth_, 1, game_.deepest), "a depth", "is impossible");
    if (!fault_) check_maps();
    if (!fault_) check_contents();
    return fault_;
  }

 private:
  bool require(bool holds, std::string_view subject, std::string_view problem) {
    if (!holds && !fault_) fault_ = Error{fmt::format("{} {}", subject, problem)};
    return holds;
  }

  bool require_on_map(Pos cell, std::string_view subject) {
    return require(inside_of(level_).contains(cell), subject, "is off the map");
  }

  void require_printable(const std::string& text, std::string_view subject) {
    require(text == printable(text, kLongestWords), subject, "is not plain text");
  }

  void check_maps() {
    const Size size = level_.terrain.size();
    require(within(size.width, 3, kWidestMap) && within(size.height, 3, kWidestMap), "the map",
            "has an impossible size");
    require(level_.lamplit.size() == size && memory_.map.size() == size, "the level's maps",
            "differ in size");
    if (is_adventure(game_)) {
      const Chapter& chapter = game_.rules->story->chapters[depth_ - 1];
      require(chapter.generated || chapter.size == size, "the map", "is not the one in its file");
    }
    const Rect inside = inside_of(level_);
    for (const Pos cell : level_.terrain.bounds()) {
      const Terrain terrain = level_.terrain[cell];
      if (inside.contains(cell) ? terrain == Terrain::Unknown : terrain != Terrain::Wall)
        require(false, "the map", "has a gap");
    }
  }

  void check_progress() {
    require(within(game_.deepest, 1, game_.rules->deepest) && within(game_.depth, 1, game_.deepest),
            "the depth", "is impossible");
    require(within(game_.turn, 0, kMostOfAnything), "the turn", "is impossible");
    require_printable(game_.title, "a name");
    require_printable(game_.cause, "a name");
  }

  void check_contents() {
    require_printable(memory_.hint, "a name");
    require_printable(level_.scenery.name, "a name");
    for (const Monster& monster : level_.monsters) check_monster(monster);
    check_ids();
    check_furnishings();
  }

  void check_checkpoint() {
    const bool fits = is_adventure(game_) ? game_.checkpoint.has_value()
                                          : !game_.checkpoint && game_.visits.empty();
    if (!require(fits, "the game", "is not of the sort that its rules are") || !game_.checkpoint)
      return;
    goods_ = 0;
    require_on_map(game_.checkpoint->hero.pos, "the checkpoint");
    check_hero(game_.checkpoint->hero, false);
    require(goods_ <= kMostGoods, "the checkpoint", "has impossible riches");
    check_counters(game_.checkpoint->counters);
    check_identities(game_.checkpoint->identities);
  }

  void check_item(const Item& item) {
    goods_ += item.count;
    const bool counts_fit =
        within(item.count, 1, kMostGoods) && within(item.charges, 0, kSmallFigure);
    const bool bonuses_fit = within(item.bonus, -kMostOfAnything, kMostOfAnything) &&
                             within(item.damage_bonus, -kMostOfAnything, kMostOfAnything);
    require(counts_fit && bonuses_fit, "an item", "has impossible figures");
    require(within(item.slot, ' ', '~'), "an item", "has an impossible letter");
  }

  void check_place(const Creature& creature, std::string_view name) {
    if (!require_on_map(creature.pos, name)) return;
    const bool may_phase = creature.is_hero() || has(creature, Trait::Phases);
    require(may_phase || !kind_of(level_.terrain[creature.pos]).solid, name, "is inside a wall");
    require(!std::exchange(taken_[creature.pos], true), name, "shares a cell");
  }

  void check_creature(const Creature& creature, std::string_view name, bool dead = false) {
    // An adventure can be lost without dying.
    const int most_hp = dead && !is_adventure(game_) ? 0 : creature.max_hp;
    require(within(creature.max_hp, 1, kMostHp) && within(creature.hp, dead ? 0 : 1, most_hp), name,
            "has impossible HP");
    require(within(creature.gold, 0, kMostGoods), name, "has impossible gold");
    goods_ += creature.gold;
    for (const Item& item : creature.pack) check_item(item);
    for (const Affliction& affliction : creature.afflictions) {
      // A hero helpless for good would never get another turn.
      const bool must_pass = creature.is_hero() && kind_of(affliction.condition).helpless &&
                             game_.status == Status::Playing;
      require(must_pass ? within(affliction.turns, 0, kLongestHelplessness)
                        : within(affliction.turns, kForGood, kLongestCondition),
              name, "has a condition of impossible length");
    }
  }

  void check_hero(const Hero& hero, bool dead) {
    check_creature(hero, "the hero", dead);
    require(
        within(hero.level, 1, kHighestLevel) && within(hero.xp, 0, experience_for(kHighestLevel)),
        "the hero", "has impossible experience");
    require(within(hero.max_strength, kLeastStrength, kMostStrength) &&
                within(hero.strength, kLeastStrength, hero.max_strength),
            "the hero", "has impossible strength");
    require(within(hero.nutrition, -kSmallFigure, kSmallFigure) && within(hero.weariness, 0, 99),
            "the hero", "is impossibly hungry or weary");

    std::string slots;
    std::array<int, kIdsOf<Category>.size()> in_use{};
    for (const Item& item : hero.pack) {
      require(
          within(item.slot, kFirstSlot, kLastSlot) && slots.find(item.slot) == std::string::npos,
          "an item", "has no letter of its own");
      slots += item.slot;
      const Category category = item.kind->category;
      const int most =
          category == Category::Ring ? 2 : static_cast<int>(!kind_of(category).equip.empty());
      require(!item.equipped || ++in_use[index_of(category)] <= most, "the hero",
              "has too much equipped");
    }
  }

  void check_monster(const Monster& monster) {
    check_place(monster, "a monster");
    check_creature(monster, "a monster");
    require(within(monster.pause, 0, kSmallFigure), "a monster", "has stood impossibly long");
    for (const Pos cell : monster.wound_up) require_on_map(cell, "a blow");
    for (const Pos stop : monster.route) require_on_map(stop, "a monster's route");
    require_on_map(monster.post, "a monster's post");
    if (monster.goal) require_on_map(*monster.goal, "a monster's goal");
    if (monster.heard) require_on_map(monster.heard->origin, "a sound");
    if (monster.disguise) check_item(*monster.disguise);
    const int volume = monster.heard ? monster.heard->volume : 0;
    require(within(volume, 0, INT8_MAX) && within(monster.grip, 0, kMostOfAnything) &&
                within(monster.patience, -kMostOfAnything, kSmallFigure),
            "a monster", "has an impossible mind");
  }

  void check_ids() {
    require(within(game_.last_id, kHeroId, kMostOfAnything), "the count of ids", "is impossible");
    std::set<ActorId> ids = {kHeroId};
    for (const Monster& monster : level_.monsters) {
      const auto& id = monster.id;
      require(!id || (within(*id, kHeroId, game_.last_id) && ids.insert(*id).second), "a monster",
              "has no id of its own");
      require(within(monster.target, kHeroId, game_.last_id) && monster.target != id, "a monster",
              "has an impossible target");
    }
  }

  void check_counters(const std::vector<Counter>& counters) {
    for (const Counter& counter : counters) {
      require_printable(counter.id, "a counter's name");
      require(within(counter.value, -kMostOfAnything, kMostOfAnything), "a counter",
              "is impossible");
    }
  }

  void check_floor(const std::vector<FloorItem>& items) {
    for (const FloorItem& lying : items) {
      require_on_map(lying.pos, "an item");
      check_item(lying.item);
    }
  }

  void check_furnishings() {
    require_on_map(level_.start, "the start");
    require_on_map(level_.exit, "the exit");
    check_floor(level_.items.all());
    require(goods_ <= kMostGoods, "the level", "has impossible riches");
    check_floor(memory_.items);
    for (const Pos cell : level_.scent) require_on_map(cell, "a scent");
    for (const Lock& lock : level_.locks) require_on_map(lock.pos, "a lock");
    for (const Covered& ground : level_.covered)
      require(is_ground(ground.terrain), "a crate", "stands on nothing");
    for (const Trap& trap : level_.traps) require_on_map(trap.pos, "a trap");
    std::set<std::string_view> texts;  // Thousands of signs may share one.
    for (const Sign& sign : level_.signs) {
      require_on_map(sign.pos, "a sign");
      if (texts.insert(sign.text).second) require_printable(sign.text, "a sign");
    }
    for (const Puff& puff : level_.air) {
      require_on_map(puff.pos, "a cloud");
      require(within(puff.strength, 1, INT8_MAX), "a cloud", "is impossibly thick");
    }
    for (const Vault& vault : level_.vaults) {
      require_on_map({vault.floor.x, vault.floor.y}, "a vault");
      require(within(vault.floor.width, 1, kWidestMap) && within(vault.floor.height, 1, kWidestMap),
              "a vault", "has an impossible size");
    }
  }

  void check_identities(const std::vector<Identity>& identities) {
    for (const ItemKind& kind : game_.rules->content.items) {
      require((std::ranges::count(identities, &kind, &Identity::kind) > 0) == is_secret(kind),
              kind.id, "has the wrong appearance");
    }
    for (const Identity& identity : identities) {
      require_printable(identity.appearance, "an appearance");
      require_printable(identity.nickname, "a nickname");
    }
  }

  void check_question() {
    if (!game_.question) return;
    const Question& question = *game_.question;
    if (question.topic == Question::Topic::Talk) {
      const auto talks = is_adventure(game_) ? std::ssize(game_.rules->story->talks) : 0;
      require(question.talk >= 0 && question.talk < talks, "the open talk", "is not in the file");
      return;
    }
    if (question.topic >= Question::Topic::Fence) {
      require(!game_.rules->own_questions.empty() && !question_is_moot(game_), "the open question",
              "is about nothing");
      return;
    }
    const auto raised_it = [&](const Item& item) { return item.slot == question.slot; };
    const bool has_subject =
        question.topic == Question::Topic::Identify
            ? std::any_of(game_.hero.pack.begin(), game_.hero.pack.end(), raised_it)
            : inside_of(level_).contains(question.about) &&
                  distance(question.about, game_.hero.pos) == 1 && !question_is_moot(game_);
    require(has_subject, "the open question", "is about nothing");
  }

  const Game& game_;
  int depth_;
  const Level& level_;
  const Memory& memory_;
  Grid<bool> taken_;
  std::int64_t goods_ = 0;
  std::optional<Error> fault_;
};

}  // namespace

std::optional<Error> broken_invariant(const Game& game) {
  if (auto fault = Inspection(game, game.depth, game.level, game.memory).of_game()) return fault;
  for (const auto& [depth, level, memory] : game.visits) {
    if (auto fault = Inspection(game, depth, level, memory).of_level_left_behind()) return fault;
  }
  return std::nullopt;
}

}  // namespace rl
