#include "ui/screens/offers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "ui/keys/actions.hpp"
#include "ui/play/aside.hpp"
#include "ui/play/layout.hpp"
#include "ui/screens/heist_help.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

constexpr char kBoonsLetter = '*';
constexpr int kNarrowOffers = 32;

// The same deed has the same letter all through a run. What is in the pack goes by its slot: a
// digit to throw it, and a capital to use it.
char usual_letter(const Command& command) {
  constexpr std::string_view kTrickLetters = "tsfrbcccc";  // A hero has only one calling.
  static_assert(kTrickLetters.size() == kIdsOf<Trick>.size());
  if (const auto* act = std::get_if<Act>(&command)) return kTrickLetters[index_of(act->trick)];
  if (const auto* hurl = std::get_if<Throw>(&command))
    return static_cast<char>('1' + std::min(hurl->item - 'a', 8));
  if (const auto* use = std::get_if<Use>(&command)) return static_cast<char>(use->item - 'a' + 'A');
  if (std::holds_alternative<Descend>(command)) return '>';
  return std::holds_alternative<Drop>(command) ? 'd' : 'g';
}

std::string letters_of(const std::vector<Offer>& offers) {
  std::string letters;
  for (const Offer& offer : offers) {
    // A second pocket or bargain takes one that no deed has for its own.
    const std::string wanted = usual_letter(offer.command) + std::string("wxyzvqpomaceiu");
    const std::size_t free = wanted.find_first_not_of(letters);
    letters += free == std::string::npos ? wanted.back() : wanted[free];
  }
  return letters;
}

std::string detail_of(const Offer& offer) {
  if (offer.noise == 0) return offer.detail;
  return fmt::format("{}{}noise {}", offer.detail, offer.detail.empty() ? "" : "; ", offer.noise);
}

class OffersScreen : public Screen {
 public:
  OffersScreen(std::vector<Offer> offers, bool with_boons)
      : offers_(std::move(offers)), letters_(letters_of(offers_)), with_boons_(with_boons) {}

  void draw(Canvas& canvas, const Context& context) const override {
    const Theme& theme = context.theme;
    mark_whom_it_is_about(canvas, context);
    const Rect room = room_clear_of_hero(context);
    Menu menu = menu_with(true);
    Panel panel = {.title = "Act",
                   .content = menu.size(),
                   .prompts = {prompt("Enter", "choose", theme), prompt("Esc", "back", theme)}};
    panel.content.width = std::max(panel.content.width, kNarrowOffers);
    // Without room for each detail beside its row, that of the selected one is under them all.
    int foot = 0;
    if (panel.interior(room).width < panel.content.width) {
      menu = menu_with(false);
      for (const Offer& offer : offers_)
        foot = std::max(foot, height_of(Line(detail_of(offer), {}).wrapped(kNarrowOffers)));
      panel.content = {kNarrowOffers, menu.height_in(kNarrowOffers) + foot};
    }
    panel.place = place_clear_of_hero(panel, context);
    Rect area = panel.draw(canvas, theme);
    const Rect under = take_bottom(area, foot);
    menu.draw(canvas, area, theme);
    if (foot > 0 && offer() != nullptr)
      canvas.write(under, Line(detail_of(*offer()), theme.muted).wrapped(under.width));
  }

  Reply handle(Key key, const Context& context) override {
    Menu menu = menu_with(false);
    const bool chosen = menu.choose(key);
    selected_ = menu.selected();
    if (!chosen) {
      return {.close = key.code == Key::Code::Escape || context.keys.does(key, "act")};
    }
    if (offer() == nullptr) return {.close = true, .open = boons_screen(context)};
    if (offer()->range == 0) return {.close = true, .request = offer()->command};
    return {.close = true, .open = rehearsal_screen(context, *offer(), letters_[selected_])};
  }

 private:
  // Null on the row of boons.
  const Offer* offer() const {
    return selected_ < std::ssize(offers_) ? &offers_[selected_] : nullptr;
  }

  Menu menu_with(bool details) const {
    std::vector<Menu::Row> rows;
    for (const Offer& each : offers_)
      rows.push_back({each.label, details ? detail_of(each) : "", letters_[rows.size()]});
    if (with_boons_) rows.push_back({.label = "Your boons", .letter = kBoonsLetter});
    return Menu(std::move(rows), selected_);
  }

  void mark_whom_it_is_about(Canvas& canvas, const Context& context) const {
    const std::optional<Pos> cell = offer() != nullptr ? offer()->about : std::nullopt;
    if (!cell) return;
    if (const std::optional<Pos> at = context.camera.on_screen(*cell, layout_of(context).map))
      canvas.highlight(*at, context.theme.accent.ink, context.theme.page);
  }

  std::vector<Offer> offers_;
  std::string letters_;
  bool with_boons_;
  int selected_ = 0;
};

Trick own_trick_of(const HeistView& heist) {
  constexpr Trick kByCalling[] = {Trick::Flit, Trick::Beckon, Trick::Peal, Trick::Borrow};
  return kByCalling[index_of(heist.terms.calling)];
}

}  // namespace

Reply list_offers(const Context& context) {
  const HeistView& heist = *context.view->heist;
  if (heist.offers.empty()) return {.hint = "There is nothing to do here."};
  return {.open = std::make_unique<OffersScreen>(heist.offers, !heist.boons.empty())};
}

Reply list_throws(const Context& context) {
  std::vector<Offer> offers = context.view->heist->offers;
  std::erase_if(offers, [](const Offer& offer) {
    return offer.range == 0 || (!offer.is_lobbed && std::holds_alternative<Act>(offer.command));
  });
  if (offers.empty()) return {.hint = "You have nothing to throw."};
  return {.open = std::make_unique<OffersScreen>(std::move(offers), false)};
}

std::string own_trick_name(const HeistView& heist) {
  return capitalised(std::string(id_of(own_trick_of(heist))));
}

Reply begin_own_trick(const Context& context) {
  const HeistView& heist = *context.view->heist;
  for (const Offer& offer : heist.offers) {
    const auto* act = std::get_if<Act>(&offer.command);
    if (act == nullptr || act->trick != own_trick_of(heist)) continue;
    // One that is not aimed is still shown first, with its price.
    if (offer.range == 0)
      return {.open = std::make_unique<OffersScreen>(std::vector{offer}, false)};
    const std::vector<Key> keys = context.keys.bound_to(action_with_id("trick"));
    const char32_t letter = keys.empty() ? 0 : keys.front().character;
    return {.open =
                rehearsal_screen(context, offer, letter < U'~' ? static_cast<char>(letter) : '\0')};
  }
  // It is not on offer, and the rules will say why.
  return {.request = Command{Act{own_trick_of(heist), context.view->hero.pos}}};
}

}  // namespace rl::ui
