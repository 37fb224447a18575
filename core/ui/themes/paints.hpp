#pragma once

#include "ui/themes/theme.hpp"

// What the themes are mixed from.
namespace rl::ui::paints {

enum Ansi : std::uint8_t {
  kBlack,
  kRed,
  kGreen,
  kYellow,
  kBlue,
  kMagenta,
  kCyan,
  kWhite,
  kGrey,
  kBrightRed,
  kBrightGreen,
  kBrightYellow,
  kBrightBlue,
  kBrightMagenta,
  kBrightCyan,
  kBrightWhite
};

constexpr Color rgb(std::uint32_t hex, Ansi stand_in = kBlack) {
  return {.red = static_cast<std::uint8_t>(hex >> 16U),
          .green = static_cast<std::uint8_t>(hex >> 8U),
          .blue = static_cast<std::uint8_t>(hex),
          .ansi = stand_in};
}

// As they look on a dark page.
constexpr ArrayBy<Terrain, Surface> terrain_surfaces() {
  ArrayBy<Terrain, Surface> surfaces;
  const auto set = [&](Terrain terrain, Surface surface) { surfaces[index_of(terrain)] = surface; };
  set(Terrain::Floor, {.character = U'·', .plain = true});
  set(Terrain::Corridor, {.character = U'·', .plain = true});
  set(Terrain::Door, {.paper = rgb(0x58300f), .landmark = true});
  set(Terrain::SecretDoor, {.landmark = true});
  set(Terrain::StairsDown, {.landmark = true});
  set(Terrain::StairsUp, {.landmark = true});
  set(Terrain::Grass, {.ink = rgb(0x7fb84e, kGreen)});
  set(Terrain::TallGrass, {.ink = rgb(0x9ad866, kBrightGreen), .paper = rgb(0x1e4818)});
  set(Terrain::Fungus, {.character = U'τ'});
  set(Terrain::Water,
      {.character = U'≈', .ink = rgb(0x58a0e8, kBrightCyan), .paper = rgb(0x062a78, kBlue)});
  set(Terrain::Chasm, {.ink = rgb(0x8a68c8, kMagenta), .paper = rgb(0x12041f)});
  set(Terrain::Bones, {.character = U'×', .ink = rgb(0xd0c8b0, kWhite)});
  set(Terrain::Ash, {.character = U'∴', .ink = rgb(0x8c8884, kWhite), .paper = rgb(0x242222)});
  set(Terrain::Brazier, {.character = U'☼',
                         .ink = rgb(0xffe9a0, kBrightYellow),
                         .paper = rgb(0xa8400c, kRed),
                         .landmark = true});
  set(Terrain::Tomb,
      {.character = U'†', .ink = rgb(0xe6e2d8, kBrightWhite), .paper = rgb(0x585660)});

  set(Terrain::WardedWall, {.character = kWardedStone, .paper = rgb(0x3c2a64)});
  set(Terrain::LockedDoor, {.character = U'Ω', .paper = rgb(0x58300f), .landmark = true});
  set(Terrain::Gate, {.character = U'╫', .paper = rgb(0x1c3c44), .landmark = true});
  set(Terrain::OpenGate, {.character = U'∩', .landmark = true});
  set(Terrain::Lever, {.character = U'⌐', .paper = rgb(0x44444c), .landmark = true});
  set(Terrain::PulledLever, {.character = U'¬', .paper = rgb(0x44444c), .landmark = true});
  set(Terrain::Plate, {.character = U'○', .landmark = true});
  set(Terrain::Crate, {.character = U'■', .landmark = true});
  set(Terrain::CrateOnPlate, {.character = U'◙', .landmark = true});
  set(Terrain::Lamp, {.character = U'¤',
                      .ink = rgb(0xfff4c0, kBrightYellow),
                      .paper = rgb(0x9a5a08),
                      .landmark = true});
  set(Terrain::ColdLamp, {.landmark = true});
  set(Terrain::Grille, {.character = U'╪', .ink = rgb(0x8ca4c8, kCyan)});
  set(Terrain::Carpet, {.character = U'◦', .ink = rgb(0x78b884, kGreen)});
  set(Terrain::Boards, {.character = U'=', .ink = rgb(0xb88c5c, kYellow)});
  set(Terrain::Glass, {.character = U'∵'});
  set(Terrain::Oil, {.ink = rgb(0xb8b048, kYellow)});
  set(Terrain::Curtain, {.character = U'§',
                         .ink = rgb(0x8cd0b4, kBrightGreen),
                         .paper = rgb(0x14483c),
                         .landmark = true});
  set(Terrain::Table, {.character = U'╥', .ink = rgb(0xb88c5c, kYellow), .paper = rgb(0x3c2814)});
  set(Terrain::Shelves, {.character = U'≡', .ink = rgb(0xb88c5c, kYellow), .paper = rgb(0x4c3018)});
  set(Terrain::Bell, {.character = U'Δ', .landmark = true});
  set(Terrain::CutBell, {.character = U'Λ'});
  set(Terrain::WedgedDoor, {.character = U'±', .paper = rgb(0x58300f), .landmark = true});
  set(Terrain::Coffer, {.paper = rgb(0x58300f), .landmark = true});
  set(Terrain::OpenCoffer, {.character = U'∪'});
  set(Terrain::Turnstile,
      {.ink = rgb(0xd0b878, kYellow), .paper = rgb(0x4c3c08), .landmark = true});
  set(Terrain::Wax, {.ink = rgb(0xe8d8a8, kYellow)});
  set(Terrain::Wheel,
      {.character = U'Ø', .ink = rgb(0xd0a870, kYellow), .paper = rgb(0x3c2814), .landmark = true});
  return surfaces;
}

inline constexpr ArrayBy<Cloud, Surface> kCloudSurfaces = std::array{
    Surface{.character = U'▲',
            .ink = rgb(0xffd048, kBrightYellow),
            .paper = rgb(0xb03008, kRed)},               // Fire
    Surface{.character = U'°', .paper = rgb(0x3c6408)},  // Poison
    Surface{.character = U'°', .paper = rgb(0x44548c)},  // Sleep
    Surface{.character = U'°', .paper = rgb(0x80306c)},  // Confusion
    Surface{.character = U'░', .paper = rgb(0x48484c)},  // Smoke
    Surface{
        .character = U'¡', .ink = rgb(0xffd048, kBrightYellow), .paper = rgb(0x502408)},  // Ember
};

}  // namespace rl::ui::paints
