#pragma once

#include <string>

#include "base/text.hpp"
#include "protocol/view.hpp"

// How creatures and places are spoken of, and who is spoken to.
namespace rl::ui {

// "a rat", or "Marta".
inline std::string indefinite_name(const MonsterView& monster) {
  return monster.proper ? std::string(monster.name) : with_article(monster.name);
}

// "the rat", or "Marta".
inline std::string definite_name(const MonsterView& monster) {
  return (monster.proper ? "" : "the ") + std::string(monster.name);
}

// One of an adventure's people, who is no threat and has no HP or state worth telling.
inline bool is_person(const MonsterView& monster, const PlayerView& view) {
  return monster.talks || (monster.stands_apart && view.chapter);
}

// An adventure's tasks speak of the exit, so its map does too.
inline std::string_view terrain_name(Terrain terrain, const PlayerView& view) {
  return terrain == Terrain::StairsDown && view.chapter ? "exit" : kind_of(terrain).name;
}

inline bool is_talk(const QuestionView& question) { return question.topic == "talk"; }

inline constexpr std::string_view kFenceTopic = "fence";
inline bool is_deal(const QuestionView& question) {
  return question.topic == kFenceTopic || question.topic == "bargain";
}

// A house has floors.
inline std::string depth_name(const ModeInfo& mode, int depth) {
  return (mode.features.heist ? "floor " : "depth ") + std::to_string(depth);
}

inline std::string whereabouts(const ModeInfo& mode, int depth) {
  return (mode.features.heist ? "on " : "at ") + depth_name(mode, depth);
}

}  // namespace rl::ui
