#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/level_file/syntax/shapes.hpp"

namespace rl::level_file::syntax {

enum class Look : std::uint8_t { Empty, Remark, Heading, Entry, Row, Words };

// Lines from `first` to `last`, both included.
struct Block {
  std::size_t first = 0;
  std::size_t last = 0;
};

// Pasted text, from which wrapping can be rubbed out without moving what is left.
class Sheet {
 public:
  explicit Sheet(std::string_view bytes);

  std::size_t size() const { return lines_.size(); }
  Text operator[](std::size_t at) const { return at < size() ? Text(lines_[at]) : Text(); }
  const Symbols& defined() const { return defined_; }

  Look look_of(Text line) const;
  Look look_at(std::size_t at) const { return look_of((*this)[at]); }

  // The nearest line that is not empty. If there is none, kNowhere, which reads as an empty line.
  std::size_t filled_before(std::size_t at) const;
  std::size_t filled_from(std::size_t at) const;

  void rub_out(std::size_t at, std::size_t from = 0, std::size_t count = kNowhere);

  // As rub_out(), but a row that follows moves left, since it must line up with those below it.
  void cut_start(std::size_t at, std::size_t count);

  void rewrite(std::size_t at, std::u32string line);

  // Rubs out what people wrote round the blocks, but not any of the file that lies outside them.
  void keep_only(std::span<const Block> blocks);

  bool holds(Block block, Look look) const;
  bool is_changed() const { return changed_; }
  std::string text() const;

 private:
  std::vector<std::u32string> lines_;
  Symbols defined_;
  bool changed_ = false;
};

}  // namespace rl::level_file::syntax
