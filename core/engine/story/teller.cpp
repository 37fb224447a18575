#include "engine/story/teller.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/text.hpp"
#include "engine/actions/questions.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "engine/state/counters.hpp"
#include "engine/story/chapters.hpp"
#include "engine/story/deeds.hpp"
#include "engine/story/facts.hpp"
#include "engine/story/talks.hpp"

namespace rl {
namespace {

using Kind = Happening::Kind;

bool is_same_monster(const Subject& wanted, const Subject& found) {
  return wanted.monster != nullptr ? wanted.monster == found.monster
                                   : wanted.symbol == found.symbol;
}

bool is_cued_by(const Game& game, const Cue& cue, const Happening& happening) {
  if (cue.kind != happening.kind) return false;
  const Subject& subject = happening.subject;
  switch (cue.kind) {
    case Kind::Enter:
    case Kind::Touch:
    case Kind::Pull:
    case Kind::Unlock: return is_among(cells_of(game, cue.subject.symbol), happening.at);
    case Kind::Press:
    case Kind::Release: return cue.subject.symbol == subject.symbol;
    case Kind::Kill: return is_same_monster(cue.subject, subject);
    case Kind::Wound:
      return is_same_monster(cue.subject, subject) && happening.number <= cue.number;
    case Kind::Take:
    case Kind::Use: return cue.subject.item == subject.item;
    case Kind::Set: return cue.subject.flag == subject.flag;
    case Kind::Turn:
      return (cue.periodic ? happening.number % cue.number : happening.number - cue.number) == 0;
    case Kind::Arrive:
    case Kind::Seen: break;
  }
  return true;
}

// True if it was otherwise when last asked.
bool has_turned(Game& game, const std::string& id, bool is_so) {
  if ((counter(game, id) != 0) == is_so) return false;
  set_counter(game, id, is_so ? 1 : 0);
  return true;
}

// Some things come about in too many ways to be noted where they happen.
void watch_for_changes(Game& game) {
  const bool seen = std::ranges::any_of(game.level.monsters, is_watching_hero);
  if (has_turned(game, fmt::format("seen on {}", game.depth), seen) && seen)
    note(game, {Kind::Seen});

  for (const auto& [symbol, spot] : chapter_of(game).spots) {
    if (spot.drawn != Terrain::Plate && spot.drawn != Terrain::CrateOnPlate) continue;
    const bool pressed = are_pressed(game, symbol);
    if (has_turned(game, fmt::format("pressed {} on {}", symbol, game.depth), pressed))
      note(game, {pressed ? Kind::Press : Kind::Release, {symbol}});
  }
}

class Teller {
 public:
  explicit Teller(Game& game) : game_(game), story_(*game.rules->story) {}

  void tell() {
    do {
      look_around(game_);
      play_scene();
      judge_objective(game_);
      clear_away_the_dead(game_.level);
    } while (change_scene());
    game_.happenings.clear();
    game_.next_talk = {};
    if (question_is_moot(game_)) game_.question.reset();
    if (deeds_left_ < kMostDeedsAtOnce || !is_playing()) look_around(game_);
  }

 private:
  bool is_playing() const { return game_.status == Status::Playing; }

  void play_scene() {
    if (is_playing()) let_monsters_speak(game_);
    while (is_playing() && deeds_left_ > 0) {
      watch_for_changes(game_);
      const std::vector<Happening> news = std::exchange(game_.happenings, {});
      for (const Happening& happening : news) answer(happening);
      followed_.merge(following_);
      if (news.empty() && !start_talk()) return;
    }
  }

  void answer(const Happening& happening) {
    for (const std::vector<Rule>* rules : {&chapter_of(game_).rules, &story_.rules}) {
      for (const Rule& rule : *rules) {
        if (is_playing() && deeds_left_ > 0 && is_cued_by(game_, rule.cue, happening)) follow(rule);
      }
    }
  }

  void follow(const Rule& rule) {
    const std::string spent = spent_id(rule);
    if (counter(game_, spent) != 0 || followed_.contains(&rule)) return;
    const bool holds = all_hold(game_, rule.tests);
    const Deeds& deeds = holds ? rule.deeds : rule.otherwise;
    if (holds && !rule.repeats) set_counter(game_, spent, 1);
    if (!deeds.empty()) following_.insert(&rule);
    deeds_left_ -= static_cast<int>(deeds.size());
    carry_out(game_, deeds);
  }

  // If the hero is leaving, it waits for the next level.
  bool start_talk() {
    if (game_.next_talk.empty() || game_.next_depth) return false;
    const Talk* talk = talk_named(game_, std::exchange(game_.next_talk, {}));
    if (talk == nullptr || !heard_.insert(talk).second) return false;
    deeds_left_ -= 1 + static_cast<int>(talk->deeds.size());
    open_talk(game_, *talk);
    return true;
  }

  // True if the new scene is to be played.
  bool change_scene() {
    const std::optional<int> depth = std::exchange(game_.next_depth, std::nullopt);
    const Symbol cell = std::exchange(game_.next_cell, kNoSymbol);
    if (has_another_try(game_)) {
      show_page(game_, "Try again",
                capitalised(game_.cause) + (ends_a_sentence(game_.cause) ? "" : "."));
      restart_chapter(game_);
      return !std::exchange(restarted_, true);  // A level may be lost as soon as it is begun.
    }
    if (!depth || !is_playing()) return false;
    enter_chapter(game_, *depth, cell);
    return --deeds_left_ > 0;
  }

  static bool ends_a_sentence(std::string_view text) {
    return text.find_last_of(".!?") + 1 == text.size();
  }

  Game& game_;
  const Story& story_;
  int deeds_left_ = kMostDeedsAtOnce;
  bool restarted_ = false;
  // A rule answers all that happens at once, but nothing that then comes of it.
  std::set<const Rule*> following_;
  std::set<const Rule*> followed_;
  std::set<const Talk*> heard_;
};

}  // namespace

void follow_story(Game& game) { Teller(game).tell(); }

}  // namespace rl
