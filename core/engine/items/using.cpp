#include "engine/items/using.hpp"

#include "engine/combat/beams.hpp"
#include "engine/items/aiming.hpp"
#include "engine/items/identification.hpp"
#include "engine/items/naming.hpp"
#include "engine/items/pack.hpp"
#include "engine/perception/narration.hpp"
#include "engine/story/facts.hpp"
#include "engine/world/phasing.hpp"

namespace rl {
namespace {

void learn_from(Game& game, const ItemKind& kind, Outcome outcome) {
  if (outcome == Outcome::Obvious) {
    learn_kind(game, kind);
  } else if (outcome == Outcome::Unnoticed && !(kind.familiar && kind.effects.empty())) {
    say(game, "Nothing seems to happen.");
  }
}

}  // namespace

Cost perform(Game& game, Use command) {
  const Item* stack = in_slot(game.hero, command.item);
  if (stack == nullptr) return refuse_empty_slot(game);
  const ItemKind& kind = *stack->kind;
  const std::string_view verb = kind_of(kind.category).use;
  if (is_in_rock(game, game.hero)) return refuse_in_rock(game);
  if (verb.empty()) return refuse(game, "That is not something to drink, read or eat.");
  if (kind.category == Category::Scroll && has(game.hero, Condition::Blind)) {
    return refuse(game, "You cannot read while blind.");
  }
  const std::string name =
      kind.proper ? std::string(kind.name) : with_article(noun_for(game, kind));
  note(game, {Happening::Kind::Use, {.item = &kind}});
  say(game, fmt::format("You {} {}.", verb, name));
  learn_from(game, kind, apply_all(kind.effects, {game, game.hero, &game.hero, name}));

  if (!game.question) {
    if (kind.category != Category::Tool) take_from_pack(game.hero, command.item, 1);
    return Cost::Turn;
  }
  game.question->slot = command.item;
  if (!unidentified_items(game).empty()) return Cost::Free;
  game.question.reset();
  return refuse(game, "It finds nothing to identify, and its words stay on the page.");
}

Cost perform(Game& game, Zap command) {
  Item* wand = in_slot(game.hero, command.item);
  if (wand == nullptr) return refuse_empty_slot(game);
  const ItemKind& kind = *wand->kind;
  if (kind.category != Category::Wand) return refuse(game, "Only a wand can be zapped.");
  if (is_in_rock(game, game.hero)) return refuse_in_rock(game);
  if (needs_aiming(game, kind) && !can_aim_at(game, command.target)) return refuse_bad_aim(game);
  if (wand->charges == 0) {
    if (knows_all_about(game, *wand)) return refuse(game, "That wand is spent.");
    identify(game, *wand);
    say(game, fmt::format("{} sputters. It is spent.", the_noun_for(game, kind)));
    return Cost::Turn;
  }
  --wand->charges;
  say(game, fmt::format("You zap {}.", the_noun_for(game, kind)));
  note(game, {Happening::Kind::Use, {.item = &kind}});
  const std::string cause =
      kind.familiar ? the_noun_for(game, kind) : fmt::format("a wand of {}", kind.name);
  const Beam beam{kind.reach, kind.effects, cause};
  learn_from(game, kind, fire_beam(game, game.hero, unsteady_aim(game, command.target), beam));
  return Cost::Turn;
}

QuestionView ask_what_to_identify(const Game& game, const Question& /*question*/) {
  return {
      .text = "Identify which item?", .no = "Keep the scroll", .choices = unidentified_items(game)};
}

Cost identify_by_scroll(Game& game, const Question& question, char choice) {
  reveal_item(game, choice);
  take_from_pack(game.hero, question.slot, 1);
  return Cost::Turn;
}

}  // namespace rl
