// rushlight_fuzzer --list
// rushlight_fuzzer --target=ID [--seeds=FOLDER] [libFuzzer's arguments]
//
// libFuzzer leaves alone any argument that starts with two dashes.

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <optional>

#include "base/text.hpp"
#include "fuzz/targets.hpp"

namespace {

const rl::fuzz::Target* chosen = nullptr;

std::optional<std::string_view> value_of(std::string_view option, std::span<char*> arguments) {
  for (const std::string_view argument : arguments) {
    if (argument.starts_with(option)) return argument.substr(option.size());
  }
  return std::nullopt;
}

void write_seeds(std::string_view folder) {
  int number = 0;
  for (const std::string& seed : chosen->seeds())
    std::ofstream(fmt::format("{}/seed-{}", folder, ++number), std::ios::binary) << seed;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter): libFuzzer's choice.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  const std::span<char*> arguments(*argv, static_cast<std::size_t>(*argc));
  const bool listing = value_of("--list", arguments).has_value();
  for (const rl::fuzz::Target& target : rl::fuzz::targets()) {
    if (listing) std::puts(std::string(target.id).c_str());
    if (target.id == value_of("--target=", arguments)) chosen = &target;
  }
  if (listing) std::exit(0);
  if (chosen == nullptr) {
    std::fputs("Give --target=ID, with one of those that --list prints.\n", stderr);
    std::exit(2);
  }
  if (const auto folder = value_of("--seeds=", arguments)) write_seeds(*folder);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chosen->run(std::string(data, data + size));
  return 0;
}
// NOLINTEND(readability-identifier-naming,readability-non-const-parameter)
