#pragma once

#include <cstdint>
#include <string>

// A host that has a font of pictures lists their ids. A tile is one of those pictures with up to
// two marks over it, sent as a letter two columns wide.
namespace rl {

// A place in the host's list, counted from 1.
using PictureNumber = std::uint16_t;
inline constexpr PictureNumber kNoPicture = 0;
inline constexpr PictureNumber kMostPictures = 1000;

// Where the font has the first of that list, if it is a picture and if it is a mark. Both are for
// private use, in a plane that is kept from all other text.
inline constexpr char32_t kFirstPicture = 0x100000;
inline constexpr char32_t kFirstMark = 0x108000;

constexpr bool is_in_tile_font(char32_t character) { return character >> 16U == 0x10; }

char32_t tile_letter(PictureNumber picture, PictureNumber mark = kNoPicture,
                     PictureNumber second_mark = kNoPicture);
constexpr bool is_tile(char32_t letter) { return letter >> 30U == 1; }
void append_tile(std::string& text, char32_t letter);

}  // namespace rl
