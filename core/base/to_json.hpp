#pragma once

#include <iterator>
#include <string>
#include <utility>

#include "base/fields.hpp"
#include "base/grid.hpp"
#include "base/json_writer.hpp"
#include "base/packed_list.hpp"
#include "base/table.hpp"
#include "base/text.hpp"

namespace rl {

class FieldWriter {
 public:
  explicit FieldWriter(JsonWriter& out) : out_(out) {}

  template <class T>
  void operator()(std::string_view key, const T& value) {
    ++members_;
    out_.key(key);
    write(value);
  }

  // For a field added after a release. Left out, it changes no stored file and no hash.
  template <class T>
  void unless_default(std::string_view key, const T& value) {
    if constexpr (Optional<T>) {
      if (value) (*this)(key, value);
    } else if constexpr (requires { value.empty(); }) {
      if (!value.empty()) (*this)(key, value);
    } else if (value != T{}) {
      (*this)(key, value);
    }
  }

  template <class T>
  void write(const T& value) {
    if constexpr (std::same_as<T, bool>) {
      out_.boolean(value);
    } else if constexpr (std::same_as<T, char>) {
      out_.string({&value, 1});
    } else if constexpr (std::same_as<T, std::uint64_t>) {
      out_.string(std::to_string(value));  // JavaScript's numbers hold only 53 bits.
    } else if constexpr (std::integral<T>) {
      out_.integer(value);
    } else if constexpr (std::convertible_to<T, std::string_view>) {
      out_.string(value);
    } else if constexpr (std::is_enum_v<T>) {
      out_.string(id_of(value));
    } else if constexpr (std::is_pointer_v<T>) {
      out_.string(value->id);
    } else if constexpr (Optional<T>) {
      value ? write(*value) : out_.null();
    } else if constexpr (requires { typename T::value_type; }) {
      write_list(value);
    } else {
      const unsigned outer = std::exchange(members_, 0);
      out_.start_object();
      fields(*this, value);
      out_.end_object(std::exchange(members_, outer));
    }
  }

  void write(const Json& json) { out_.copy(json); }

  void write(const Grid<char>& letters) {
    out_.start_array();
    for (int y = 0; y < letters.height(); ++y)
      out_.string({letters.row(y).data(), letters.row(y).size()});
    out_.end_array(letters.height());
  }

  template <class T>
  void write(const Grid<T>& grid) {
    Grid<char> letters(grid.size());
    for (const Pos cell : grid.bounds()) letters[cell] = letter_of(grid[cell]);
    write(letters);
  }

  // Lets long lists be packed while `write_fields` runs. Returns whether any was.
  bool packing(auto write_fields) {
    room_ = kRoomForPackedLists;
    write_fields();
    return std::exchange(room_, 0) < kRoomForPackedLists;
  }

 private:
  template <class List>
  void write_list(const List& list) {
    if constexpr (Packable<List>) {
      if (const auto packed = packed_form_of(list, room_)) return write(*packed);
    }
    out_.start_array();
    for (const auto& element : list) write(element);
    out_.end_array(static_cast<unsigned>(std::distance(list.begin(), list.end())));
  }

  JsonWriter& out_;
  unsigned members_ = 0;   // So far, in the innermost object.
  std::int64_t room_ = 0;  // For packed lists.
};

template <class T>
std::string to_json(const T& value) {
  return json_text_written_by([&value](JsonWriter& out) { FieldWriter(out).write(value); });
}

// What parsing to_json(value) would give.
template <class T>
Json json_of(const T& value) {
  return Json::written_by([&value](JsonWriter& out) { FieldWriter(out).write(value); });
}

// {"key":value}
template <class T>
struct Keyed {
  const char* key;
  const T& value;
};

template <class T>
void fields(FieldWriter& field, const Keyed<T>& keyed) {
  field(keyed.key, keyed.value);
}

template <class T>
std::string to_json(const char* key, const T& value) {
  return to_json(Keyed<T>{key, value});
}

}  // namespace rl
