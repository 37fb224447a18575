#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bots/heist/manner.hpp"
#include "protocol/bot_options.hpp"
#include "protocol/heist_houses.hpp"
#include "protocol/heist_terms.hpp"

namespace rl::balance {

struct Player {
  std::string_view name;
  std::optional<Calling> calling;  // If none, each in turn.
  BotStyle style = BotStyle::Careful;
  Skills skills;
  thief::Manner manner;
  bool takes_every_vow = false;
  int boons_granted = 0;  // At the start, drawn by the seed.
};

struct Share {
  int games = 0;
  int wins = 0;
};

struct Visits {
  int count = 0;
  int deaths = 0;
  int hp_lost = 0;
  int turns = 0;
};

// What became of a player over many games.
struct Career {
  Share all;
  int stalls = 0;
  long score = 0;
  std::vector<int> last_floors;
  std::vector<int> turns_of_wins;
  std::map<std::string, int> causes;
  std::map<std::pair<GuildHouse, int>, Visits> floors;  // By house, and its floor from 1 to 3.
  std::map<std::string_view, Share> with_boon;          // Of those that were granted.
};

void play(const Player& player, int seed, Career& career);

}  // namespace rl::balance
