#pragma once

#include <string>

#include "base/cell_list.hpp"
#include "base/fields.hpp"
#include "base/grid.hpp"
#include "base/json_reader.hpp"
#include "base/packed_list.hpp"
#include "base/table.hpp"
#include "base/text.hpp"

namespace rl {

// For values that point at no table rows.
struct NoTables {};
inline constexpr NoTables kNoTables;

// Fills a value field by field. A pointer to a table row is read by tables.find(id, pointer).
template <class Tables>
class FieldReader {
 public:
  FieldReader(JsonReader& in, const Tables& tables) : in_(in), tables_(tables) {}

  template <class T>
  void operator()(const char* key, T& value) {
    if (!in_.enter_member(key, !Optional<T>)) return;
    read(value);
    in_.leave();
  }

  template <class T>
  void unless_default(const char* key, T& value) {
    if (!in_.enter_member(key, false)) return;
    read(value);
    in_.leave();
  }

  template <class T>
  void read(T& value) {
    if constexpr (requires { in_.read(value); }) {
      in_.read(value);
    } else if constexpr (std::is_enum_v<T>) {
      value = static_cast<T>(in_.read_choice(kIdsOf<T>));
    } else if constexpr (std::is_pointer_v<T>) {
      tables_.find(in_.text(), value);
      if (value == nullptr) in_.fail_on_unknown_id();
    } else if constexpr (Optional<T>) {
      in_.is_null() ? value.reset() : read(value.emplace());
    } else if constexpr (requires { value.emplace_back(); }) {
      read_list(value);
    } else if (in_.expect_object()) {
      fields(*this, value);
    }
  }

  template <class T>
  void read(Grid<T>& grid) {
    std::string letters;
    const Size size = in_.read_rows(letters);
    if (in_.fault()) return;
    grid = Grid<T>(size);
    const char* letter = letters.data();
    for (const Pos cell : grid.bounds()) {
      if (!read_letter(*letter++, grid[cell])) return in_.fail("has an unknown letter");
    }
  }

  template <class T>
  void read(CellList<T>& list) {
    std::vector<T> things;
    read_list(things);
    list = CellList<T>(std::move(things));
  }

 private:
  template <class List>
  void read_list(List& list) {
    list.clear();
    if constexpr (Packable<List>) {
      if (in_.is_object()) return read_packed(list);
    }
    for (; in_.enter_element(list.size()); in_.leave()) {
      list.push_back({});
      read(list.back());
    }
  }

  template <class List>
  void read_packed(List& list) {
    PackedList<typename List::value_type> packed;
    read(packed);
    if (!in_.fault() && !unpack(packed, list, room_)) in_.fail("cannot be unpacked");
  }

  JsonReader& in_;
  const Tables& tables_;
  std::int64_t room_ = kRoomForPackedLists;
};

template <class T, class Tables = NoTables>
Result<T> from_json(const Json& json, const Tables& tables = {}) {
  T value{};
  JsonReader reader(json);
  FieldReader<Tables>(reader, tables).read(value);
  if (reader.fault()) return failure(*reader.fault());
  return value;
}

}  // namespace rl
