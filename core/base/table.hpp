#pragma once

#include <array>
#include <iterator>
#include <optional>
#include <string_view>
#include <type_traits>

// Enums and table rows are named in JSON by stable string ids, so that they can be reordered. An
// enum lists its ids in an overload of ids_of(); a row has an `id` member.
namespace rl {

template <class Enum>
constexpr std::size_t index_of(Enum value) requires std::is_enum_v<Enum> {
  return static_cast<std::size_t>(value);
}

template <class Enum>
inline constexpr auto kIdsOf = ids_of(Enum{});

template <class Enum>
constexpr std::string_view id_of(Enum value) {
  return kIdsOf<Enum>[index_of(value)];
}

template <class Enum>
constexpr std::optional<Enum> enum_with_id(std::string_view id) {
  for (std::size_t i = 0; i < kIdsOf<Enum>.size(); ++i) {
    if (kIdsOf<Enum>[i] == id) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

template <class Enum>
constexpr auto all_of() {
  std::array<Enum, kIdsOf<Enum>.size()> values{};
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<Enum>(i);
  return values;
}

template <class Row, std::size_t kCount>
constexpr std::array<std::string_view, kCount> ids_in(const Row (&table)[kCount]) {
  std::array<std::string_view, kCount> ids;
  for (std::size_t i = 0; i < kCount; ++i) ids[i] = table[i].id;
  return ids;
}

// Null if there is none.
template <class Table>
constexpr auto row_with_id(const Table& table, std::string_view id)
    -> decltype(&*std::begin(table)) {
  for (const auto& row : table) {
    if (row.id == id) return &row;
  }
  return nullptr;
}

template <class Table>
constexpr bool ids_are_unique(const Table& table) {
  for (const auto& row : table) {
    if (row_with_id(table, row.id) != &row) return false;
  }
  return true;
}

}  // namespace rl
