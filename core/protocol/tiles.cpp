#include "protocol/tiles.hpp"

#include "base/text.hpp"

namespace rl {
namespace {

constexpr unsigned kBitsOfAPicture = 10;
constexpr char32_t kPictureMask = (1U << kBitsOfAPicture) - 1;
static_assert(kMostPictures <= kPictureMask);

}  // namespace

char32_t tile_letter(PictureNumber picture, PictureNumber mark, PictureNumber second_mark) {
  char32_t letter = 1;
  for (const PictureNumber part : {second_mark, mark, picture})
    letter = letter << kBitsOfAPicture | part;
  return letter;
}

void append_tile(std::string& text, char32_t letter) {
  for (const char32_t first : {kFirstPicture, kFirstMark, kFirstMark}) {
    const char32_t number = letter & kPictureMask;
    if (number != kNoPicture) append_utf8(text, first + number - 1);
    letter >>= kBitsOfAPicture;
  }
}

}  // namespace rl
