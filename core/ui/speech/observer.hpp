#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/screen.hpp"
#include "ui/speech/lookout.hpp"
#include "ui/speech/places.hpp"

namespace rl::ui {

using Speech = std::vector<std::string>;  // A sentence or a few to each line.

// Tells what a sighted player would notice on the map and the status line: whatever has changed
// since it last looked. It knows one level.
class Observer {
 public:
  void note(const Event& event);  // So as not to repeat what its message has told.
  void report(const Context& context, Speech& speech);

 private:
  struct Sighting {
    std::string name;
    std::string kind;
    std::string state;
    Pos pos;
  };

  struct Told {
    std::vector<std::string> gone;  // Kinds of monster.
    bool stairs = false;
  };

  void report_chapter(const PlayerView& view, Speech& speech);
  void report_monsters(const Context& context, Speech& speech);
  void report_health(const HeroView& hero, Speech& speech);
  void report_footing(const PlayerView& view, Speech& speech);
  void report_hazards(const PlayerView& view, Speech& speech);
  void report_landmarks(const PlayerView& view, Speech& speech);

  Told told_;
  Lookout lookout_;
  std::optional<Pos> hero_;
  std::optional<int> hp_;
  Terrain footing_ = Terrain::Floor;
  std::string ways_;
  std::vector<Sighting> monsters_;
  Landmarks hazards_;
  std::vector<Pos> mentioned_;
  Landmarks fixtures_;
  std::optional<ChapterView> chapter_;
};

}  // namespace rl::ui
