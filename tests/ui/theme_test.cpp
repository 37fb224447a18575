#include <cctype>
#include <cmath>
#include <deque>
#include <vector>

#include "ui/keyboard_player.hpp"
#include "ui/themes/decor.hpp"

namespace rl::ui::by_hand {
namespace {

using testing::HasSubstr;

// As WCAG defines it.
double contrast(Color a, Color b) {
  const auto linear = [](int channel) {
    const double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
  };
  const auto luminance = [&](Color color) {
    return 0.2126 * linear(color.red) + 0.7152 * linear(color.green) + 0.0722 * linear(color.blue) +
           0.05;
  };
  return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

void expect_legible(const Theme& theme, CellSight sight, double least) {
  const Palette palette(theme, false);
  const auto check = [&](const Cell& cell, Color paper) {
    EXPECT_GE(contrast(cell.style.ink, paper), least)
        << "U+" << std::hex << +cell.character << " in band " << +sight.light.band;
    EXPECT_NE(cell.style.ink.ansi, paper.ansi);
    EXPECT_EQ(columns_taken_by(cell.character), 1);
  };
  std::vector<Color> papers = {theme.alarm, theme.wary, theme.phasing, theme.threatened};
  const auto check_ground = [&](const Cell& cell) {
    check(cell, cell.style.paper);
    papers.push_back(cell.style.paper);
  };
  for (const Terrain terrain : all_of<Terrain>()) {
    if (terrain == Terrain::Unknown || terrain == Terrain::Wall) continue;
    check_ground(palette.terrain(terrain, sight));
  }
  for (const Cloud cloud : all_of<Cloud>()) check_ground(palette.cloud(cloud, sight));
  const Color floor = palette.terrain(Terrain::Floor, sight).style.paper;
  for (const Hue hue : all_of<Hue>()) {
    for (const Cell& wall :
         {palette.terrain(Terrain::Wall, sight, hue), palette.painted_wall(sight.in_sight, hue)}) {
      const bool solid = theme.id == kPetTheme.id;  // A block, which is seen against the floor.
      check(wall, solid ? floor : wall.style.paper);
    }
    for (const Color paper : papers) check(palette.thing({'x', hue}, sight, paper), paper);
  }
}

TEST(Theme, TheMapIsLegibleInEveryLight) {
  std::deque<Theme> in_houses;
  std::vector<const Theme*> themes(all_themes().begin(), all_themes().end());
  for (const Theme* theme : all_themes()) {
    for (const GuildHouse house : all_of<GuildHouse>())
      themes.push_back(&in_houses.emplace_back(decorated(*theme, {true, house})));
  }
  for (const Theme* theme : themes) {
    SCOPED_TRACE(theme->id);
    expect_legible(*theme, {}, 3);
    for (std::size_t glow = 0; glow < kGlowCount; ++glow) {
      for (std::uint8_t band = 0; band <= kBrightest; ++band) {
        expect_legible(*theme, {.in_sight = true, .light = {band, static_cast<Glow>(glow)}}, 4.5);
      }
    }
  }
}

TEST(Theme, EveryPenIsLegibleOnItsPapers) {
  for (const Theme* theme : all_themes()) {
    const auto check = [&](std::span<const Pen> pens, Color paper) {
      for (const Pen& pen : pens) {
        EXPECT_GE(contrast(pen.ink, paper), 4.5) << theme->id << " pen " << &pen - pens.data();
        EXPECT_NE(pen.ink.ansi, paper.ansi) << theme->id;
      }
    };
    std::vector<Pen> pens = {theme->text, theme->strong, theme->accent, theme->gold, theme->danger};
    for (const Hue hue : all_of<Hue>()) pens.push_back(theme->pen_of(hue));
    check(pens, theme->selection);
    pens.push_back(theme->muted);
    for (const Color paper : {theme->page, theme->panel}) {
      check(pens, paper);
      check(theme->news, paper);
      check(theme->history, paper);
    }
  }
}

TEST(Theme, EveryLetterOfEveryScreenIsLegible) {
  for (const Theme* theme : all_themes()) {
    Player player({120, 40}, {.modes = {&kMode}, .settings = {{"theme", std::string(theme->id)}}});
    player.tour([&] {
      const Grid<Cell>& cells = player.ui.frame().cells;
      for (const Pos at : cells.bounds()) {
        const char32_t character = cells[at].character;
        const Style& style = cells[at].style;
        if (character > U'z' || std::isalnum(static_cast<int>(character)) == 0) continue;
        ASSERT_GE(contrast(style.ink, style.paper), 4.5) << player.row(at.y);
        ASSERT_NE(style.ink.ansi, style.paper.ansi) << player.row(at.y);
      }
    });
  }
}

TEST(Theme, OneKeyTurnsEveryScreenGreenAndBack) {
  Player player({120, 40});
  player.tour([&] {
    if (player.text().find("Nickname") != std::string::npos ||
        player.text().find("Conjure") != std::string::npos)
      return;
    const Frame before = player.ui.frame();
    EXPECT_EQ(std::get<Setting>(player.press(U'C').value()).value, "pet");
    const Grid<Cell>& cells = player.ui.frame().cells;
    for (const Pos at : cells.bounds()) {
      for (const Color color : {cells[at].style.ink, cells[at].style.paper})
        ASSERT_GE(color.green, std::max(color.red, color.blue)) << player.text();
    }
    EXPECT_EQ(std::get<Setting>(player.press(U'C').value()).value, "dark");
    EXPECT_TRUE(player.ui.frame() == before);
  });
}

TEST(Theme, ItsKeyIsOnlyALetterWhileTyping) {
  Player player({80, 24});
  EXPECT_FALSE(equipped(player).type(U"ckC"));
  EXPECT_THAT(command_in(player.type(U"ure\r")), HasSubstr("Cure"));
}

}  // namespace
}  // namespace rl::ui::by_hand
