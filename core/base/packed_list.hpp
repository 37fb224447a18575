#pragma once

#include <concepts>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "base/geometry.hpp"
#include "base/number_runs.hpp"

// A second JSON form for a long list of things on a map: see docs/formats.md. A type takes part by
// overloading sort_of(), which gives a key that is equal for two that differ only in `pos`.
namespace rl {

template <class List>
concept Packable = requires(const typename List::value_type& thing) {
  sort_of(thing);
};

inline constexpr std::size_t kLongestUnpackedList = 500;

// A few bytes can stand for very many things, so all the packed lists of one value share this much
// room, which is roughly the memory that they take.
inline constexpr std::int64_t kRoomForPackedLists = 256'000'000;
inline constexpr std::int64_t kRoomPerThing = 64;

// A type that holds text or lists overloads this.
std::int64_t extra_room_for(const auto& /*thing*/) { return 0; }

// Has the fields of the thing, but for those that are zero, false, empty or the first choice.
template <class Thing>
struct Terse {
  Thing thing;
};

template <class Field>
struct TerseField {
  Field& field;

  template <class T>
  void operator()(const char* key, T& value) {
    if constexpr (std::is_pointer_v<T>) {
      field(key, value);
    } else {
      if constexpr (!std::is_const_v<T>) value = T{};
      field.unless_default(key, value);
    }
  }

  void unless_default(const char* key, auto& value) { field.unless_default(key, value); }
};

template <class Field, class Self>
requires std::same_as<std::remove_const_t<Self>, Terse<decltype(Self::thing)>>
void fields(Field& field, Self& terse) {
  TerseField<Field> terse_field{field};
  fields(terse_field, terse.thing);
}

template <class Thing>
struct PackedList {
  using Sort = Thing;

  std::vector<Terse<Thing>> sorts;
  // Runs of numbers, with one for each thing: its sort, and the step to it from the one before.
  std::string which;
  std::string across;
  std::string down;
};

template <class Self>
requires std::same_as<std::remove_const_t<Self>, PackedList<typename Self::Sort>>
void fields(auto& field, Self& packed) {
  field("sorts", packed.sorts);
  field("which", packed.which);
  field("across", packed.across);
  field("down", packed.down);
}

// Nothing if the list is short, or would take more than is left of `room`.
template <Packable List, class Thing = typename List::value_type>
std::optional<PackedList<Thing>> packed_form_of(const List& list, std::int64_t& room) {
  if (list.size() <= kLongestUnpackedList) return std::nullopt;
  std::int64_t needed = 0;
  for (const Thing& thing : list) needed += kRoomPerThing + extra_room_for(thing);
  if (needed > room) return std::nullopt;
  room -= needed;

  PackedList<Thing> packed;
  std::map<decltype(sort_of(*list.begin())), int> numbers;
  std::vector<int> which;
  std::vector<int> across;
  std::vector<int> down;
  Pos last;
  for (const Thing& thing : list) {
    const auto [sort, is_new] = numbers.try_emplace(sort_of(thing), std::ssize(numbers));
    if (is_new) packed.sorts.emplace_back(Terse<Thing>{thing}).thing.pos = {};
    which.push_back(sort->second);
    across.push_back(thing.pos.x - last.x);
    down.push_back(thing.pos.y - last.y);
    last = thing.pos;
  }
  packed.which = runs_of(which);
  packed.across = runs_of(across);
  packed.down = runs_of(down);
  return packed;
}

// False if its parts do not fit together, or it takes more than is left of `room`.
template <class Thing, class List>
bool unpack(const PackedList<Thing>& packed, List& list, std::int64_t& room) {
  constexpr int kFarthest = 1'000'000;  // Beyond any map, and far from overflow.
  const auto is_near = [](int offset) { return offset > -kFarthest && offset < kFarthest; };
  const std::int64_t most = room / kRoomPerThing;
  const auto which = numbers_in_runs(packed.which, most);
  const auto across = numbers_in_runs(packed.across, most);
  const auto down = numbers_in_runs(packed.down, most);
  if (!which || !across || !down) return false;
  if (across->size() != which->size() || down->size() != which->size()) return false;
  for (const int sort : *which) {
    if (sort < 0 || sort >= std::ssize(packed.sorts)) return false;
    room -= kRoomPerThing + extra_room_for(packed.sorts[sort].thing);
  }
  if (room < 0) return false;

  Pos cell;
  for (std::size_t i = 0; i < which->size(); ++i) {
    const Pos step{(*across)[i], (*down)[i]};
    if (!is_near(step.x) || !is_near(step.y) || !is_near(cell.x) || !is_near(cell.y)) return false;
    cell = cell + step;
    list.emplace_back(packed.sorts[(*which)[i]].thing).pos = cell;
  }
  return true;
}

}  // namespace rl
