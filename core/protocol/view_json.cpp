#include "protocol/view_json.hpp"

#include "base/text.hpp"
#include "base/to_json.hpp"
#include "protocol/picture.hpp"

namespace rl {

struct HeroReport {
  const PlayerView& view;
};

struct MonsterReport {
  const MonsterView& monster;
  bool in_heist = false;
};

static void fields(FieldWriter& field, const HeroReport& report) {
  const HeroView& hero = report.view.hero;
  fields(field, hero.pos);
  field("hp", hero.hp);
  field("maxHp", hero.max_hp);
  field("gold", hero.gold);
  field("level", hero.level);
  field("xp", hero.xp);
  field("strength", hero.strength);
  field("maxStrength", hero.max_strength);
  field("armour", hero.armour);
  field("hunger", hero.hunger);
  field("conditions", hero.conditions);
  field("veiled", hero.veiled);
  field("visibility", hero.visibility);
  field("noise", hero.noise);
  const std::optional<HeistView>& heist = report.view.heist;
  if (!heist) return;
  std::vector<std::string_view> boons;
  for (const BoonView& boon : heist->boons) boons.push_back(boon.id);
  field("calling", heist->terms.calling);
  field("boons", boons);
  field("rush", heist->rush);
  field("banked", heist->banked);
}

static void fields(FieldWriter& field, const MonsterReport& report) {
  const MonsterView& monster = report.monster;
  field("name", monster.name);
  fields(field, monster.pos);
  field("hp", monster.hp);
  field("maxHp", monster.max_hp);
  field("state", monster.mood);
  field("noticed", monster.noticed);
  field("conditions", monster.conditions);
  field.unless_default("talks", monster.talks);
  if (!report.in_heist) return;
  field("facing", monster.facing);
  field("side", monster.side);
}

static void item_fields(FieldWriter& field, const ItemView& item) {
  field("name", item.name);
  field("category", item.category);
  field("count", item.count);
}

static void fields(FieldWriter& field, const FloorItemView& item) {
  item_fields(field, item);
  fields(field, item.pos);
}

static void fields(FieldWriter& field, const PackItemView& item) {
  field("item", item.slot);
  item_fields(field, item);
  field("equipped", item.equipped);
}

static void fields(FieldWriter& field, const TrapView& trap) {
  field("name", trap.name);
  fields(field, trap.pos);
}

static void fields(FieldWriter& field, const CloudView& puff) {
  field("name", kind_of(puff.cloud).name);
  fields(field, puff.pos);
}

static void fields(FieldWriter& field, const QuestionView::Choice& choice) {
  field("choice", choice.key);
  field("label", choice.label);
}

static void fields(FieldWriter& field, const QuestionView& question) {
  field("topic", question.topic);
  field.unless_default("speaker", question.speaker);
  field("text", question.text);
  field("choices", question.choices);
}

static void fields(FieldWriter& field, const ChapterView& chapter) {
  field("name", chapter.name);
  field("task", chapter.task);
  field("turnsLeft", chapter.turns_left);
}

static void fields(FieldWriter& field, const Ending& ending) {
  field("cause", ending.cause);
  field("score", ending.score);
  field("canContinue", ending.can_play_on);
}

struct ViewReport {
  const PlayerView& view;
  std::vector<std::string_view> messages;
};

static void fields(FieldWriter& field, const ViewReport& report) {
  const PlayerView& view = report.view;
  field("turn", view.turn);
  field("status", view.status);
  field("depth", view.depth);
  field.unless_default("chapter", view.chapter);
  field("mode", view.mode);
  field("seed", view.seed);
  field("wizard", view.wizard);
  field("hero", HeroReport{view});
  field("map", symbols_of(view));
  std::vector<MonsterReport> monsters;
  monsters.reserve(view.monsters.size());
  for (const MonsterView& monster : view.monsters)
    monsters.push_back({monster, view.heist.has_value()});
  field("monsters", monsters);
  if (view.heist) {
    field("alarm", view.heist->alarm);
    field("watched", view.heist->watched);
    field("threatened", view.heist->threatened);
    field("heard", view.heist->heard);
  }
  field("items", view.items);
  field("traps", view.traps);
  field("clouds", view.clouds);
  field("pack", view.pack);
  field("messages", report.messages);
  field("question", view.question);
  field("ending", view.ending);
}

std::vector<std::string_view> paragraphs_of(const Passage& passage) {
  std::vector<std::string_view> paragraphs = split(passage.text, '\n');
  std::erase(paragraphs, std::string_view());
  return paragraphs;
}

std::string view_to_json(const PlayerView& view, const Events& events) {
  ViewReport report{view};
  for (const Event& event : events) {
    if (const auto* message = std::get_if<Message>(&event))
      report.messages.push_back(message->text);
    if (const auto* passage = std::get_if<Passage>(&event)) {
      for (const std::string_view paragraph : paragraphs_of(*passage))
        report.messages.push_back(paragraph);
    }
  }
  return to_json(report);
}

}  // namespace rl
