#include "ui/themes/paints.hpp"

namespace rl::ui {
namespace {

using namespace paints;

constexpr Color kParchment = rgb(0xf6f1e6, kBrightWhite);
constexpr Color kPencil = rgb(0x6e7488, kGrey);
constexpr Color kSlate = rgb(0x3c4460, kBlack);
constexpr Pen kRedInk = {.ink = rgb(0xa81818, kRed), .bold = true};

// Nothing is brighter than the page, so light is shown as a wash of its colour.
constexpr std::array<Shade, kBrightest> washes_of(Color light, Color ink) {
  const auto wash = [=](int floor, int wall, int strength) {
    return Shade{blend(kParchment, light, floor), ink,
                 blend(kParchment, blend(light, ink, 22), wall), ink, strength};
  };
  return std::array{wash(18, 72, 70), wash(18, 72, 70), wash(32, 90, 87), wash(44, 90, 100)};
}

constexpr ArrayBy<Terrain, Surface> surfaces_on_parchment() {
  ArrayBy<Terrain, Surface> surfaces = terrain_surfaces();
  const auto paint = [&](Terrain terrain, Color ink, std::optional<Color> paper = std::nullopt) {
    surfaces[index_of(terrain)].ink = std::optional(ink);
    surfaces[index_of(terrain)].paper = paper;
  };
  paint(Terrain::Door, rgb(0x58280a, kRed), rgb(0xe8a868, kBrightWhite));
  paint(Terrain::Grass, rgb(0x2f6a14, kGreen));
  paint(Terrain::TallGrass, rgb(0x1c500c, kBlack), rgb(0xa8d888, kBrightGreen));
  paint(Terrain::Water, rgb(0x0c449c, kBlue), rgb(0xa4d0f8, kBrightCyan));
  paint(Terrain::Chasm, rgb(0x40207c, kBlack), rgb(0xb8a4dc, kBrightMagenta));
  paint(Terrain::Bones, rgb(0x5c5440, kGrey));
  paint(Terrain::Ash, rgb(0x484440, kBlack), rgb(0xd0ccc8, kWhite));
  paint(Terrain::Brazier, rgb(0x701800, kRed), rgb(0xffa040, kBrightYellow));
  paint(Terrain::Tomb, rgb(0x24222c, kBlack), rgb(0xb8b6c0, kWhite));
  paint(Terrain::WardedWall, rgb(0x40207c, kMagenta), rgb(0xc8b4e8, kBrightWhite));
  paint(Terrain::LockedDoor, rgb(0x402000, kBlack), rgb(0xf0c048, kBrightYellow));
  paint(Terrain::Gate, rgb(0x003c38, kBlack), rgb(0xa8d0d0, kWhite));
  paint(Terrain::Lever, rgb(0x584400, kBlack), rgb(0xd0ccc8, kWhite));
  paint(Terrain::PulledLever, rgb(0x14500c, kBlack), rgb(0xd0ccc8, kWhite));
  paint(Terrain::Lamp, rgb(0x701800, kRed), rgb(0xffb020, kBrightYellow));
  paint(Terrain::Grille, rgb(0x304c7c, kBlue));
  paint(Terrain::Carpet, rgb(0x24602c, kGreen));
  paint(Terrain::Boards, rgb(0x74421c, kRed));
  paint(Terrain::Oil, rgb(0x585000, kBlack));
  paint(Terrain::Curtain, rgb(0x0c4434, kBlack), rgb(0x9cd4bc, kBrightGreen));
  paint(Terrain::Table, rgb(0x58300c, kRed), rgb(0xe0c098, kBrightWhite));
  paint(Terrain::Shelves, rgb(0x58300c, kRed), rgb(0xd4ac7c, kBrightWhite));
  paint(Terrain::Coffer, rgb(0x402000, kBlack), rgb(0xf0c048, kBrightYellow));
  paint(Terrain::WedgedDoor, rgb(0x14500c, kGreen), rgb(0xe8a868, kBrightWhite));
  paint(Terrain::Turnstile, rgb(0x402000, kBlack), rgb(0xf0d070, kBrightYellow));
  paint(Terrain::Wax, rgb(0x6c5410, kBlack));
  paint(Terrain::Wheel, rgb(0x58300c, kRed), rgb(0xd4ac7c, kBrightWhite));
  return surfaces;
}

}  // namespace

constexpr Theme kLightTheme = {
    .id = "light",
    .label = "Light",
    .caption = "Ink on parchment, for a bright room.",
    .page = kParchment,
    .panel = rgb(0xebe3d1, kBrightWhite),
    .selection = rgb(0xffd98c, kBrightYellow),
    .stone = rgb(0xdcdad6, kWhite),
    .alarm = rgb(0xff8c80, kBrightRed),
    .wary = rgb(0xffe83c, kBrightYellow),
    .phasing = rgb(0xd0b0ff, kBrightMagenta),
    .watched = rgb(0xd098f4, kMagenta),
    .threatened = rgb(0xff6c5c, kBrightRed),
    .meter_full = rgb(0x62a870, kGreen),
    .meter_low = rgb(0xd8503c, kRed),
    .meter_empty = rgb(0xd4ccba, kWhite),

    .text = {.ink = rgb(0x332d26)},
    .strong = {.ink = rgb(0x100c08), .bold = true},
    .muted = {.ink = rgb(0x555a6c, kGrey), .dim = true},
    .accent = {.ink = rgb(0x8a3c00, kBlue), .bold = true},
    .gold = {.ink = rgb(0x705400, kMagenta)},
    .danger = kRedInk,
    .rule = {.ink = rgb(0x8a8272, kGrey), .dim = true},
    .news =
        std::array{
            Pen{.ink = rgb(0x1c1812)},
            Pen{.ink = rgb(0x1c6418, kBlue)},
            kRedInk,
            kRedInk,
            Pen{.ink = rgb(0x705400, kMagenta)},
        },
    .history =
        std::array{
            Pen{.ink = rgb(0x5e6272, kGrey), .dim = true},
            Pen{.ink = rgb(0x4c6a48, kGrey), .dim = true},
            Pen{.ink = rgb(0x8a504c, kGrey), .dim = true},
            Pen{.ink = rgb(0x8a504c, kGrey), .dim = true},
            Pen{.ink = rgb(0x6e6038, kGrey), .dim = true},
        },
    .hues =
        std::array{
            rgb(0x14100c, kBlack),    // White, which is to say the strongest.
            rgb(0x50545e, kGrey),     // Grey
            rgb(0x74421c, kRed),      // Brown
            rgb(0xb01818, kRed),      // Red
            rgb(0x984000, kRed),      // Orange
            rgb(0x705800, kBlack),    // Yellow, which no set of 16 can show on white.
            rgb(0x1c6814, kGreen),    // Green
            rgb(0x00645c, kCyan),     // Teal
            rgb(0x1450b8, kBlue),     // Blue
            rgb(0x6830b8, kMagenta),  // Violet
            rgb(0xa81c68, kMagenta),  // Pink
        },

    .remembered = {.floor = kParchment,
                   .floor_ink = kPencil,
                   .wall = rgb(0xd8dae2, kBrightWhite),
                   .wall_ink = kPencil,
                   .strength = 35,
                   .fading = 60},
    .unlit = {.floor = rgb(0xe4e6ee, kBrightWhite),
              .floor_ink = kSlate,
              .wall = rgb(0xb4bcd0, kBrightWhite),
              .wall_ink = kSlate,
              .strength = 60,
              .fading = 25},
    .lit =
        std::array{
            washes_of(rgb(0xffc450), rgb(0x502c08, kRed)),    // Rushlight
            washes_of(rgb(0xf4dc98), rgb(0x502c08, kBlack)),  // Lamp
            washes_of(rgb(0xffa878), rgb(0x501c08, kRed)),    // Fire
            washes_of(rgb(0x70e0cc), rgb(0x083c38, kBlue)),   // Fungus
        },
    .stone_tint = 20,
    .glare = 130,
    .grain = 55,
    .terrains = surfaces_on_parchment(),
    .clouds =
        std::array{
            Surface{.character = U'▲',
                    .ink = rgb(0x801000, kRed),
                    .paper = rgb(0xff9c50, kBrightYellow)},                    // Fire
            Surface{.character = U'°', .paper = rgb(0xb8e070, kBrightWhite)},  // Poison
            Surface{.character = U'°', .paper = rgb(0xb8c4f4, kBrightWhite)},  // Sleep
            Surface{.character = U'°', .paper = rgb(0xf0b0e0, kBrightWhite)},  // Confusion
            Surface{.character = U'░', .paper = rgb(0xc8c8cc, kBrightWhite)},  // Smoke
            Surface{.character = U'¡',
                    .ink = rgb(0x801000, kRed),
                    .paper = rgb(0xffd890, kBrightYellow)},  // Ember
        },
    .flame = {rgb(0xa83c00, kRed), rgb(0xb84c00, kRed), rgb(0x9c4410, kRed), rgb(0x7c3c1c, kRed),
              rgb(0x58341f, kRed)},
};

}  // namespace rl::ui
