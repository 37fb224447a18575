#include "engine/story/chapters.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "engine/actions/stairs.hpp"
#include "engine/combat/conditions.hpp"
#include "engine/combat/damage.hpp"
#include "engine/items/pack.hpp"
#include "engine/items/purse.hpp"
#include "engine/perception/narration.hpp"
#include "engine/state/counters.hpp"
#include "engine/story/deeds.hpp"
#include "engine/story/facts.hpp"

namespace rl {
namespace {

constexpr std::string_view kEnded = "ended";

// How far the hero has got with a level.
enum Headway : std::uint8_t { kUnseen, kBegun, kFinished };

std::string headway_id(const Game& game) { return fmt::format("level {}", game.depth); }

int headway(const Game& game) { return counter(game, headway_id(game)); }

// A goal need only be met once. After that, the exit is enough.
bool tests_are_met(const Game& game) {
  return headway(game) == kFinished || all_hold(game, chapter_of(game).objective.tests);
}

void equip_for_chapter(Game& game, const Chapter& chapter) {
  Hero& hero = game.hero;
  if (chapter.hp) hero.hp = hero.max_hp = *chapter.hp;
  if (!chapter.pack) return;
  hero.pack.clear();
  for (const Lot& lot : *chapter.pack) {
    Item item = gift_of(game, lot);
    const Category category = item.kind->category;
    const bool is_gear = category == Category::Weapon || category == Category::Armour;
    item.equipped = is_gear && !is_missile(*item.kind) && equipped(hero, category) == nullptr;
    if (category == Category::Gold) {
      hero.gold += gold_in(item);
    } else {
      add_to_pack(hero, item);
    }
  }
}

void keep_level(Game& game) {
  std::erase_if(game.visits, [&](const KeptLevel& visit) { return visit.depth == game.depth; });
  game.visits.push_back({game.depth, std::move(game.level), std::move(game.memory)});
}

// The level as the hero left it, or else as it was drawn.
KeptLevel level_as_found(const Game& game) {
  const auto kept = std::ranges::find(game.visits, game.depth, &KeptLevel::depth);
  if (kept != game.visits.end()) return *kept;
  Level level = game.rules->level_at(game.seed, game.depth);
  Memory memory{.map = Grid<Terrain>(level.terrain.size())};
  return {game.depth, std::move(level), std::move(memory)};
}

void raise_curtain(Game& game, KeptLevel scene, Pos cell) {
  game.happenings.clear();
  arrive_on(game, std::move(scene.level), std::move(scene.memory), cell);
  note(game, {Happening::Kind::Arrive});
}

void introduce(Game& game, const Chapter& chapter) {
  const bool is_new = headway(game) == kUnseen;
  if (is_new) show_page(game, chapter.name, chapter.intro);
  const std::string task = chapter_view(game).task;
  if (!chapter.name.empty()) say(game, fmt::format("{}.", chapter.name), Tone::Good);
  if (!task.empty()) say(game, task);
  if (!is_new) return;
  equip_for_chapter(game, chapter);
  set_counter(game, headway_id(game), kBegun);
}

const Monster* watcher_of_hero(const Game& game) {
  const auto& monsters = game.level.monsters;
  const auto watcher = std::ranges::find_if(monsters, is_watching_hero);
  return watcher == monsters.end() ? nullptr : &*watcher;
}

void fail(Game& game, std::string news, std::string cause) {
  say(game, std::move(news), Tone::Bad);
  end_game(game, Status::Died, std::move(cause));
}

}  // namespace

void enter_chapter(Game& game, int depth, Symbol cell) {
  if (game.checkpoint && chapter_of(game).revisited) keep_level(game);
  game.depth = depth;
  restart_level_clock(game);
  introduce(game, chapter_of(game));

  KeptLevel scene = level_as_found(game);
  const std::span<const Pos> cells = cells_of(game, cell);
  const bool is_placed = !cells.empty() && inside_of(scene.level).contains(cells.front());
  game.hero.pos = is_placed ? cells.front() : scene.level.start;
  game.hero.mid_turn = false;
  end_helplessness(game, game.hero);
  game.checkpoint = {game.hero, game.identities, game.counters};
  raise_curtain(game, std::move(scene), game.hero.pos);
}

void restart_chapter(Game& game) {
  const Checkpoint checkpoint = game.checkpoint.value_or(Checkpoint{game.hero});
  game.status = Status::Playing;
  game.cause.clear();
  game.next_depth.reset();
  game.next_talk = {};
  game.hero = checkpoint.hero;
  game.hero.hp = game.hero.max_hp;
  game.hero.nutrition = std::max(game.hero.nutrition, Hero().nutrition);
  game.identities = checkpoint.identities;
  game.counters = checkpoint.counters;
  say(game, "You begin the level again.");
  raise_curtain(game, level_as_found(game), game.hero.pos);
}

Cost perform(Game& game, Restart /*command*/) {
  if (!mode_of(game).features.restarts) return refuse(game, "There is no starting again here.");
  restart_chapter(game);
  return Cost::Free;
}

void judge_objective(Game& game) {
  const bool is_talking = game.question && game.question->topic == Question::Topic::Talk;
  if (game.status != Status::Playing || game.next_depth || is_talking) return;
  const Objective& objective = chapter_of(game).objective;
  const bool is_open = headway(game) != kFinished;
  const bool is_in_place =
      objective.exit || !is_open ? game.level.terrain[game.hero.pos] == Terrain::StairsDown : true;
  const Monster* watcher = is_open && objective.unseen ? watcher_of_hero(game) : nullptr;
  if (watcher != nullptr) {
    fail(game, "You have been seen.", "seen by " + with_article(*watcher->kind));
  } else if (objective.can_be_met() && is_in_place && tests_are_met(game)) {
    finish_chapter(game);
  } else if (is_open && objective.turns && turns_on_level(game) >= *objective.turns) {
    fail(game, "Time has run out.", "ran out of time");
  }
}

std::string why_exit_is_shut(const Game& game) {
  const Chapter& chapter = chapter_of(game);
  if (chapter.objective.can_be_met() && tests_are_met(game)) return "";
  return chapter.task.empty() ? "You cannot leave yet."
                              : fmt::format("You cannot leave yet. {}", chapter.task);
}

void finish_chapter(Game& game) {
  const Chapter& chapter = chapter_of(game);
  if (headway(game) != kFinished) show_page(game, chapter.name, chapter.ending);
  set_counter(game, headway_id(game), kFinished);
  if (game.depth == game.deepest) return end_story(game, {});
  game.next_depth = game.depth + 1;
  game.next_cell = kNoSymbol;
}

void end_story(Game& game, const deed::End& ending) {
  const Story& story = *game.rules->story;
  const bool is_usual = ending.name.empty();
  show_page(game, is_usual ? story.title : ending.name, is_usual ? story.ending : ending.text);
  if (is_usual && story.ending.empty()) say(game, "You win.", Tone::Good);
  set_counter(game, kEnded, 1);
  end_game(game, ending.won ? Status::Won : Status::Died,
           is_usual ? "finished the adventure" : std::string(ending.name));
}

bool has_another_try(const Game& game) {
  return game.status == Status::Died && mode_of(game).features.restarts &&
         counter(game, kEnded) == 0;
}

ChapterView chapter_view(const Game& game) {
  const Chapter& chapter = chapter_of(game);
  ChapterView view{.name = std::string(chapter.name)};
  if (headway(game) == kFinished && game.status == Status::Playing) return view;
  view.task = chapter.task;
  if (chapter.objective.turns) view.turns_left = *chapter.objective.turns - turns_on_level(game);
  return view;
}

}  // namespace rl
