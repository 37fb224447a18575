#pragma once

#include <charconv>
#include <limits>
#include <string>
#include <vector>

#include "base/fields.hpp"
#include "base/grid.hpp"
#include "base/json.hpp"
#include "base/table.hpp"
#include "base/text.hpp"

namespace rl {

// For values that point at no table rows.
struct NoTables {};

// Fills a value from JSON that cannot be trusted, and keeps the first fault with the path to it.
// A pointer to a table row is read by tables.find(id, pointer).
template <class Tables>
class FieldReader {
 public:
  FieldReader(Json root, const Tables& tables) : node_(std::move(root)), tables_(tables) {}

  const std::optional<Error>& fault() const { return fault_; }

  template <class T>
  void operator()(std::string_view key, T& value) {
    const std::optional<Json> member = node_.member(key);
    path_.push_back(key);
    if (member) {
      read_from(*member, value);
    } else if (!Optional<T>) {
      fail("is missing");
    }
    path_.pop_back();
  }

  template <class T>
  void read(T& value) {
    if constexpr (std::same_as<T, bool>) {
      take(node_.boolean(), value, "must be true or false");
    } else if constexpr (std::same_as<T, int>) {
      take(node_.integer(), value, "must be a whole number that fits 32 bits");
    } else if constexpr (std::same_as<T, std::string>) {
      take(node_.string(), value, "must be a string");
    } else if constexpr (std::is_enum_v<T>) {
      if (const auto known = enum_with_id<T>(text())) {
        value = *known;
      } else {
        fail("must be " + listed(kIdsOf<T>, "or"));
      }
    } else if constexpr (std::is_pointer_v<T>) {
      tables_.find(text(), value);
      if (value == nullptr) fail(formatted("has the unknown id \"{}\"", printable(text(), 40)));
    } else if constexpr (Optional<T>) {
      node_.is_null() ? value.reset() : read(value.emplace());
    } else if constexpr (requires { value.emplace_back(); }) {
      value.clear();
      for (const Json& element : elements()) read_from(element, value.emplace_back());
    } else if (node_.is_object()) {
      fields(*this, value);
    } else {
      fail("must be an object");
    }
  }

  void read(char& letter) {
    if (text().size() != 1) return fail("must be one letter");
    letter = text().front();
  }

  void read(std::uint64_t& number) {
    const char* const end = text().data() + text().size();
    const auto parsed = std::from_chars(text().data(), end, number);
    if (parsed.ec != std::errc{} || parsed.ptr != end) fail("must be a 64-bit number in a string");
  }

  template <class T>
  void read(Grid<T>& grid) {
    std::vector<std::string> rows;
    read(rows);
    for (const std::string& row : rows) {
      if (row.size() != rows.front().size()) return fail("must have rows of one length");
    }
    if (rows.empty()) return fail("must have rows");
    grid = Grid<T>({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
    for (const Pos cell : grid.bounds()) {
      if (!read_letter(rows[cell.y][cell.x], grid[cell])) return fail("has an unknown letter");
    }
  }

 private:
  template <class T>
  void read_from(Json child, T& value) {
    if (fault_) return;
    std::swap(node_, child);
    read(value);
    std::swap(node_, child);
  }

  template <class Found, class T>
  void take(const std::optional<Found>& found, T& value, std::string_view otherwise) {
    if (!found) return fail(otherwise);
    value = *found;
  }

  std::string_view text() const { return node_.string().value_or(""); }

  std::vector<Json> elements() {
    std::vector<Json> found;
    take(node_.array(), found, "must be a list");
    return found;
  }

  void fail(std::string_view problem) {
    if (fault_) return;
    std::string path;
    for (const std::string_view key : path_)
      path += formatted("{}{}", path.empty() ? "" : ".", key);
    fault_ = Error{path.empty() ? formatted("the JSON {}", problem)
                                : formatted("\"{}\" {}", path, problem)};
  }

  Json node_;
  const Tables& tables_;
  std::vector<std::string_view> path_;
  std::optional<Error> fault_;
};

template <class T, class Tables = NoTables>
Result<T> from_json(const Json& json, const Tables& tables = {}) {
  T value{};
  FieldReader<Tables> reader(json, tables);
  reader.read(value);
  if (reader.fault()) return *reader.fault();
  return value;
}

}  // namespace rl
