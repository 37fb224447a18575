#pragma once

#include <string>

#include "base/fields.hpp"
#include "base/grid.hpp"
#include "base/json_reader.hpp"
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
      value.clear();
      for (; in_.enter_element(value.size()); in_.leave()) {
        value.push_back({});
        read(value.back());
      }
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

 private:
  JsonReader& in_;
  const Tables& tables_;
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
