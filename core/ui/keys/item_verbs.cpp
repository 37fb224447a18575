#include "ui/keys/item_verbs.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "protocol/aim.hpp"
#include "ui/screens/offers.hpp"
#include "ui/screens/screens.hpp"

namespace rl::ui {
namespace {

template <Category kCategory>
bool is_spare(const PackItemView& item) {
  return item.category == kCategory && !item.equipped;
}

template <Category kCategory>
bool is_in_use(const PackItemView& item) {
  return item.category == kCategory && item.equipped;
}

bool is_worth_throwing(const PackItemView& item) {
  return item.missile || is_spare<Category::Weapon>(item) || is_spare<Category::Potion>(item);
}

bool is_mystery(const PackItemView& item) {
  return !item.kind_known && !kind_of(item.category).unknown.empty();
}

template <class Simple>
Reply send(const PackItemView& item, const Context& /*context*/) {
  return {.request = Command{Simple{item.slot}}};
}

Reply aim_missile(const PackItemView& item, std::string_view action, const Context& context) {
  const auto throw_at = [slot = item.slot](Pos target) { return Throw{slot, target}; };
  const std::string name = item.count > 1 ? "one of " + item.name : item.name;
  return {.open = target_screen(context, {action, name, kThrowingRange, throw_at})};
}

Reply begin_throw(const PackItemView& item, const Context& context) {
  if (const Offer* offer = offer_to_throw(item, *context.view))
    return {.open = rehearsal_screen(context, *offer)};
  return aim_missile(item, "throw", context);
}

Reply begin_zap(const PackItemView& item, const Context& context) {
  const auto zap_at = [slot = item.slot](Pos target) { return Zap{slot, target}; };
  if (!item.aimed) return {.request = Command{zap_at(context.view->hero.pos)}};
  return {.open = target_screen(context, {"zap", item.name, std::nullopt, zap_at})};
}

Reply begin_nickname(const PackItemView& item, const Context& /*context*/) {
  return {.open = nickname_screen(item)};
}

// An item's likeliest use comes first.
constexpr ItemVerb kVerbs[] = {
    {"drink", "drink", is_spare<Category::Potion>, send<Use>},
    {"read", "read", is_spare<Category::Scroll>, send<Use>},
    {"eat", "eat", is_spare<Category::Food>, send<Use>},
    {"use", "use", is_spare<Category::Tool>, send<Use>},
    {"zap", "zap", is_spare<Category::Wand>, begin_zap},
    {"wield", "wield", is_spare<Category::Weapon>, send<Equip>},
    {"put_away", "put away", is_in_use<Category::Weapon>, send<Unequip>},
    {"wear", "wear", is_spare<Category::Armour>, send<Equip>},
    {"take_off", "take off", is_in_use<Category::Armour>, send<Unequip>},
    {"put_on", "put on", is_spare<Category::Ring>, send<Equip>},
    {"remove", "remove", is_in_use<Category::Ring>, send<Unequip>},
    {"throw", "throw", is_worth_throwing, begin_throw},
    {"nickname", "nickname", is_mystery, begin_nickname},
    {"drop", "drop", [](const PackItemView& /*item*/) { return true; }, send<Drop>},
};

}  // namespace

std::span<const ItemVerb> all_item_verbs() { return kVerbs; }

Reply begin_verb(std::string_view id, const Context& context) {
  const ItemVerb& verb = *row_with_id(kVerbs, id);
  const std::vector<PackItemView>& pack = context.view->pack;
  if (std::none_of(pack.begin(), pack.end(), verb.fits)) {
    return {.hint = fmt::format("You have nothing to {}.", verb.word)};
  }
  return {.open = pack_screen(context, &verb)};
}

Reply begin_firing(const Context& context) {
  const auto rank = [&](const PackItemView& item) {
    return std::pair(item.slot == context.last_thrown, item.count);
  };
  const PackItemView* best = nullptr;
  for (const PackItemView& item : context.view->pack) {
    if (item.missile && (best == nullptr || rank(item) > rank(*best))) best = &item;
  }
  if (best == nullptr) return {.hint = "You have nothing to fire."};
  return aim_missile(*best, "fire", context);
}

const Offer* offer_to_throw(const PackItemView& item, const PlayerView& view) {
  if (!view.heist) return nullptr;
  for (const Offer& offer : view.heist->offers) {
    const auto* hurl = std::get_if<Throw>(&offer.command);
    if (hurl != nullptr && hurl->item == item.slot) return &offer;
  }
  return nullptr;
}

}  // namespace rl::ui
