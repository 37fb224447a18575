#include "content/level_file/sections/kinds.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "content/level_file/sections/effects.hpp"

namespace rl::level_file {
namespace {

constexpr int kGreatestItemFigure = 99;

template <int ItemKind::*kFigure, int kLeast, int kMost>
void item_figure(Scribe& scribe, Span value, ItemKind& kind) {
  kind.*kFigure = scribe.number(value, kLeast, kMost);
}

template <Dice ItemKind::*kDice>
void item_dice(Scribe& scribe, Span value, ItemKind& kind) {
  kind.*kDice = scribe.dice(value);
}

template <bool ItemKind::*kSwitch>
void item_switch(Scribe& scribe, Span value, ItemKind& kind) {
  kind.*kSwitch = scribe.yes_or_no(value);
}

// It gets what one of that category cannot do without.
void read_category(Scribe& scribe, Span value, ItemKind& kind) {
  const auto category = scribe.one_of<Category>(value, "category");
  if (std::exchange(kind.category, category) == category) return;
  if (category == Category::Weapon) {
    kind.damage = {1, 6};
    kind.thrown = {1, 2};
  } else if (category == Category::Armour) {
    kind.armour = 3;
  } else if (category == Category::Wand) {
    kind.charges = {.plus = 3};
    kind.reach = Reach::Ray;
  }
}

void read_item_tile(Scribe& scribe, Span name, ItemKind& kind) {
  const ItemKind* model = scribe.item(name);
  if (model == nullptr) return;
  if (model->id.starts_with("own."))
    return scribe.complain(name, "a tile is that of a built-in kind");
  kind.tile = model->id;
  kind.glyph = model->glyph.value_or(kind_of(model->category).glyph);
}

void read_bundle(Scribe& scribe, Span value, ItemKind& kind) {
  const Dice dice = scribe.dice(value);
  if (dice.least() == 0) scribe.complain(value, "a bundle has at least 1");
  kind.bundle = dice.count > 0 ? dice : Dice{1, 1, dice.plus - 1};
}

void read_launcher(Scribe& scribe, Span name, ItemKind& kind) {
  if (const ItemKind* launcher = scribe.item(name)) kind.launcher = launcher->id;
}

// Read in this order, however they are written.
constexpr Field<ItemKind> kItemFields[] = {
    {"category", read_category},
    {"tile", read_item_tile},
    {"description",
     [](Scribe& scribe, Span value, ItemKind& kind) { kind.description = scribe.line(value); }},
    {"plural", [](Scribe& scribe, Span value,
                  ItemKind& kind) { kind.plural = scribe.line(value, kLongestName); }},
    {"value", item_figure<&ItemKind::value, 0, kGreatestNumber>},
    {"frequency", item_figure<&ItemKind::weight, 0, kGreatestNumber>},
    {"damage", item_dice<&ItemKind::damage>},
    {"thrown", item_dice<&ItemKind::thrown>},
    {"launcher", read_launcher},
    {"bundle", read_bundle},
    {"armour", item_figure<&ItemKind::armour, 0, kGreatestItemFigure>},
    {"rustless", item_switch<&ItemKind::rustless>},
    {"noise", item_figure<&ItemKind::noise, -20, 20>},
    {"charges", item_dice<&ItemKind::charges>},
    {"reach",
     [](Scribe& scribe, Span value, ItemKind& kind) {
       kind.reach = static_cast<Reach>(scribe.choice(value, "reach", kReachNames));
     }},
    {"effects",
     [](Scribe& scribe, Span list, ItemKind& kind) {
       kind.effects = read_effects(scribe, list, the_name(scribe, kind.name));
     }},
    {"traits",
     [](Scribe& scribe, Span list, ItemKind& kind) { read_traits(scribe, list, kind.traits); }},
    {"spills", [](Scribe& scribe, Span value,
                  ItemKind& kind) { kind.spills = scribe.one_of<Cloud>(value, "cloud"); }},
    {"appetite", item_figure<&ItemKind::appetite, -6, kGreatestItemFigure>},
    {"bonus", item_switch<&ItemKind::has_bonus>},
    {"used up", item_switch<&ItemKind::used_up>},
    {"lays",
     [](Scribe& scribe, Span name, ItemKind& kind) {
       kind.lays = scribe.one_of<Terrain>(name, "terrain");
       if (kind.lays == Terrain::Unknown) kind.lays.reset();
     }},
    {"looses",
     [](Scribe& scribe, Span name, ItemKind& kind) { kind.looses = scribe.monster(name); }},
    {"bait", item_switch<&ItemKind::bait>},
    {"prize", item_switch<&ItemKind::prize>},
    {"plain", item_switch<&ItemKind::plain>},
    {"cursed", item_switch<&ItemKind::always_cursed>},
};

// A key that would do nothing in the item's category.
struct Need {
  std::string_view key;
  EnumSet<Category> categories;
  std::string_view advice;
};

constexpr Need kNeeds[] = {
    {"effects",
     {Category::Amulet, Category::Weapon, Category::Armour, Category::Ring, Category::Wand,
      Category::Potion, Category::Scroll, Category::Food, Category::Tool},
     "tool"},
    {"damage", {Category::Weapon}, "weapon"},
    {"armour", {Category::Armour}, "armour"},
    {"charges", {Category::Wand}, "wand"},
    {"spills", {Category::Potion, Category::Tool}, "potion"},
    {"lays", {Category::Tool}, "tool"},
    {"looses", {Category::Tool}, "tool"},
    {"frequency",
     {Category::Weapon, Category::Armour, Category::Ring, Category::Wand, Category::Potion,
      Category::Scroll, Category::Food},
     "potion"},
};

// Only a scroll can wait to be told which item to identify.
Effects asking_nothing(const Effects& effects) {
  Effects plain;
  for (const Effect& effect : effects)
    plain.push_back(std::holds_alternative<Identify>(effect) ? Identify{.everything = true}
                                                             : effect);
  return plain;
}

}  // namespace

void read_item(Scribe& scribe, const Section& section, ItemKind& kind) {
  if (section.find("like") == nullptr) kind.category = Category::Thing;
  // A model's words fit only something that does as it does.
  const bool is_alike = kind.familiar || kind.category == Category::Key ||
                        (is_secret(kind) && section.find("effects") == nullptr);
  if (!is_alike) kind.description = {};
  kind.familiar = true;
  kind.proper = is_proper(kind.name);
  kind.plural = scribe.keep(plural_of(kind.name));
  kind.weight = 0;  // Or it would turn up wherever its model does.

  read_fields(scribe, section, kItemFields, kind);
  kind.glyph = kind.glyph.value_or(kind_of(kind.category).glyph);
  read_glyph(scribe, section, *kind.glyph);
  if (kind.category != Category::Scroll) kind.effects = asking_nothing(kind.effects);
  for (const Need& need : kNeeds) {
    const Entry* entry = section.find(need.key);
    if (entry == nullptr || need.categories.contains(kind.category)) continue;
    scribe.mistakes.add(entry->place,
                        fmt::format("`{}` does nothing for {}: add a line such as `category: {}`",
                                    need.key, with_article(id_of(kind.category)), need.advice));
  }
}

}  // namespace rl::level_file
