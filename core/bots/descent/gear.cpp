#include "bots/descent/habits.hpp"
#include "bots/descent/worth.hpp"

namespace rl {
namespace {

constexpr std::size_t kRoomyPack = 21;
constexpr int kFirstHauntedDepth = 15;

Choice wear_the_best(const Situation& now, Category category) {
  const PackItemView* best = now.in_use(category);
  if (best != nullptr && best->stuck) return std::nullopt;
  for (const PackItemView& item : now.view.pack) {
    if (item.category != category || item.missile) continue;
    // One in five is cursed, so a small gain is not worth the trial.
    const int doubt = now.careful && category == Category::Armour && !item.fully_known &&
                              now.carried({"scroll.remove_curse"}) == nullptr
                          ? 1
                          : 0;
    if (best == nullptr || item.merit - doubt > best->merit) best = &item;
  }
  if (best == nullptr || best->equipped) return std::nullopt;
  return Equip{best->slot};
}

// Most rings add to hunger, so they are worn only while they earn their keep.
int worth_wearing(const Situation& now, const PackItemView& ring) {
  if (!ring.fully_known) return 0;
  if (ring.kind == "ring.true_sight" && now.view.depth < kFirstHauntedDepth) return 0;
  if (ring.kind == "ring.stealth" && !now.skills.stealth) return 0;
  if (ring.kind == "ring.regeneration" && now.meals() < 3) return 0;
  if (now.meals() == 0) return ring.kind == "ring.slow_digestion" ? 100 : 0;
  return worth_of_kind(now, ring);
}

Choice wear_rings(const Situation& now) {
  const PackItemView* best_spare = nullptr;
  const PackItemView* worst_worn = nullptr;
  int worn = 0;
  const auto worth = [&](const PackItemView* ring) { return worth_wearing(now, *ring); };
  for (const PackItemView& ring : now.view.pack) {
    if (ring.category != Category::Ring) continue;
    worn += ring.equipped ? 1 : 0;
    if (ring.stuck) continue;
    if (ring.equipped && (worst_worn == nullptr || worth(&ring) < worth(worst_worn)))
      worst_worn = &ring;
    if (!ring.equipped && worth(&ring) > (best_spare != nullptr ? worth(best_spare) : 0))
      best_spare = &ring;
  }
  if (best_spare != nullptr && worn < 2) return Equip{best_spare->slot};
  if (worst_worn == nullptr) return std::nullopt;
  const bool outdone = best_spare != nullptr && worth(best_spare) > worth(worst_worn);
  return outdone || worth(worst_worn) == 0 ? Choice(Unequip{worst_worn->slot}) : std::nullopt;
}

Choice drop_junk(const Situation& now) {
  const PackItemView* least = nullptr;
  int least_worth = now.view.pack.size() > kRoomyPack ? 100 : 1;
  for (const PackItemView& item : now.view.pack) {
    const int worth = worth_of(now, item);
    if (worth >= least_worth) continue;
    least = &item;
    least_worth = worth;
  }
  return least != nullptr ? Choice(Drop{least->slot}) : std::nullopt;
}

}  // namespace

Choice keep_gear(const Situation& now) {
  if (now.view.pack == now.notes.tidy_pack || !now.is_safe()) return std::nullopt;
  Choice choice = wear_the_best(now, Category::Armour);
  if (!choice) choice = wear_the_best(now, Category::Weapon);
  if (!choice) choice = wear_rings(now);
  if (!choice) choice = drop_junk(now);
  if (!choice) now.notes.tidy_pack = now.view.pack;
  return choice;
}

}  // namespace rl
