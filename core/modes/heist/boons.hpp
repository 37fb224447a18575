#pragma once

#include <cstdint>
#include <string_view>

#include "base/table.hpp"
#include "engine/state/game.hpp"

namespace rl::heist {

// Each changes a rule. It is asked about where that rule is written.
enum class Boon : std::uint8_t {
  // Of shadow.
  LightFingers,
  Undertaker,
  Latch,
  WallWalker,
  Mason,
  Startle,
  Wallflower,
  Tumbler,
  Thin,
  SecondWind,
  Sandman,
  ColdTrail,
  Changeling,
  // Of light.
  Smoulder,
  Flashpoint,
  GloamKin,
  Flick,
  CatsEyes,
  FlameEater,
  TrickWick,
  Sunburst,
  Afterglow,
  DarkLantern,
  Arsonist,
  Blackout,
  // Of noise.
  Echo,
  FeltPurse,
  KeenEars,
  LongHour,
  BetweenStrokes,
  Ventriloquist,
  Lullaby,
  Stilts,
  Hush,
  Knell,
  AllIsWell,
  // Of gold.
  BloodMoney,
  Usurer,
  Cosh,
  HushMoney,
  Retainer,
  BadPenny,
  SleightOfHand,
  DumbWaiter,
  SmashAndGrab,
  Tinker,
  DangerMoney,
  SilverTongue
};

// In the order of Boon.
inline constexpr BoonView kBoons[] = {
    {"light_fingers", "Light fingers", Calling::Cutpurse,
     "You pick the pocket of anyone unaware whom you pass, and it takes no time."},
    {"undertaker", "Undertaker", Calling::Cutpurse,
     "Bodies sink into the floor, and those you fell are not missed."},
    {"latch", "Latch", Calling::Cutpurse,
     "The last door that you went through sticks for five turns, for anyone else."},
    {"wall_walker", "Wall walker", Calling::Cutpurse,
     "Phasing burns 8 of your rush in place of HP, while it lasts."},
    {"mason", "Mason", Calling::Cutpurse,
     "You can strike from inside a wall, and nobody is on guard against that."},
    {"startle", "Startle", Calling::Cutpurse,
     "When a hunt for you begins, you move twice a turn for three turns."},
    {"wallflower", "Wallflower", Calling::Cutpurse,
     "Veiled and in the dark, a cell beside a wall hides you from all who are calm."},
    {"tumbler", "Tumbler", Calling::Cutpurse, "A vault is silent, and takes no time."},
    {"thin", "Thin", Calling::Cutpurse, "Walk straight into a grille to slip through it."},
    {"second_wind", "Second wind", Calling::Cutpurse,
     "Once in each house, a blow that would kill you leaves you 3 HP, in smoke."},
    {"sandman", "Sandman", Calling::Cutpurse,
     "Those you fell only sleep, for 60 turns. There is no body, no alarm and no blood."},
    {"cold_trail", "Cold trail", Calling::Cutpurse,
     "You leave no scent, and a hunter who loses you gives up in four turns."},
    {"changeling", "Changeling", Calling::Cutpurse,
     "Robbing or felling one of the Watch disguises you for 12 turns."},

    {"smoulder", "Smoulder", Calling::Lamplighter, "A lamp that you snuff bursts into smoke."},
    {"flashpoint", "Flashpoint", Calling::Lamplighter,
     "The dazzled can be felled, as the unaware can."},
    {"gloam_kin", "Gloam kin", Calling::Lamplighter,
     "While your rush is burnt out, the Gloam take you for one of their own."},
    {"flick", "Flick", Calling::Lamplighter,
     "A tossed coin snuffs the lamp that it hits, or dazzles whoever it hits, without a sound."},
    {"cats_eyes", "Cat's eyes", Calling::Lamplighter, "You work as fast in the dark as by light."},
    {"flame_eater", "Flame eater", Calling::Lamplighter,
     "The first two lamps that you snuff on each floor give back 1 HP each."},
    {"trick_wick", "Trick wick", Calling::Lamplighter,
     "Whoever tries to relight a lamp sleeps for 25 turns, and it stays out."},
    {"sunburst", "Sunburst", Calling::Lamplighter, "Your flare burns the Gloam, for 3."},
    {"afterglow", "Afterglow", Calling::Lamplighter,
     "A flare does not shorten your rush, so any lamp gives it back."},
    {"dark_lantern", "Dark lantern", Calling::Lamplighter,
     "Your bare rush shows you to the Watch only within 3 cells."},
    {"arsonist", "Arsonist", Calling::Lamplighter,
     "Your stubs burst into flames, and fire never hurts you."},
    {"blackout", "Blackout", Calling::Lamplighter,
     "Your flare snuffs every lamp in sight, and dazzles for twice as long."},

    {"echo", "Echo", Calling::Bellringer,
     "A sound that you throw rings again, louder, six turns later."},
    {"felt_purse", "Felt purse", Calling::Bellringer,
     "Your purse is silent while you keep beside a wall."},
    {"keen_ears", "Keen ears", Calling::Bellringer,
     "You hear breath: everyone within 12 cells is marked, moving or not."},
    {"long_hour", "Long hour", Calling::Bellringer,
     "The clock, the wheel and the choir cover your noise for 4 turns longer."},
    {"between_strokes", "Between strokes", Calling::Bellringer,
     "While the clock, the wheel or the choir is heard, you move twice a turn."},
    {"ventriloquist", "Ventriloquist", Calling::Bellringer,
     "For 15 turns after you throw a sound, all your noise comes from where it fell."},
    {"lullaby", "Lullaby", Calling::Bellringer,
     "Only a bell or a blow wakes a sleeper, and those who grub for a coin doze off."},
    {"stilts", "Stilts", Calling::Bellringer,
     "Boards, water, bones and glass are as quiet as stone, and eels cannot reach you."},
    {"hush", "Hush", Calling::Bellringer,
     "Those who hunt you cannot shout, and the alarm does not hurry for a hunt."},
    {"knell", "Knell", Calling::Bellringer, "A rung bell lays all of the Watch flat for 12 turns."},
    {"all_is_well", "All is well", Calling::Bellringer,
     "Cutting a bell rope puts the alarm back by 80 turns."},

    {"blood_money", "Blood money", Calling::Debtor,
     "Blows come out of your purse, at 15 gold a point, while it lasts."},
    {"usurer", "Usurer", Calling::Debtor,
     "The gold that you carry on from the fence grows by a quarter."},
    {"cosh", "Cosh", Calling::Debtor,
     "With 100 gold or more, you strike with your purse: it floors all but a warden, and spills "
     "15."},
    {"hush_money", "Hush money", Calling::Debtor,
     "Each bargain puts the alarm back by 60 turns, and ends every search."},
    {"retainer", "Retainer", Calling::Debtor,
     "Those you hire follow you from floor to floor, and come to each unhurt."},
    {"bad_penny", "Bad penny", Calling::Debtor,
     "Even a hunter stops to grub for a tossed coin, if he is greedy."},
    {"sleight_of_hand", "Sleight of hand", Calling::Debtor,
     "You can steal back a bribe, and the bargain holds."},
    {"dumb_waiter", "Dumb waiter", Calling::Debtor,
     "For each coffer that you empty, half as much again goes to your bank."},
    {"smash_and_grab", "Smash and grab", Calling::Debtor,
     "A coffer or a lock gives at one blow, which is heard 8 cells away."},
    {"tinker", "Tinker", Calling::Debtor,
     "The first tool that you use on each floor is not used up."},
    {"danger_money", "Danger money", Calling::Debtor,
     "Each stage of the alarm adds half to what a coffer holds."},
    {"silver_tongue", "Silver tongue", Calling::Debtor,
     "Anyone will bargain with you: hounds, monks, even the Gloam."},
};

constexpr auto ids_of(Boon /*tag*/) { return ids_in(kBoons); }

// The floor after which it was bought, or 0 if the hero does not have it.
int bought_after(const Game& game, Boon boon);
inline bool has_boon(const Game& game, Boon boon) { return bought_after(game, boon) > 0; }
void grant(Game& game, Boon boon);

}  // namespace rl::heist
