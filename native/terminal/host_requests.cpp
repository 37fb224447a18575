#include "terminal/host_requests.hpp"

#include "base/text.hpp"
#include "storage/files.hpp"

namespace rl::native {
namespace {

std::string in_base64(std::string_view bytes) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t start = 0; start < bytes.size(); start += 3) {
    const std::string_view group = bytes.substr(start, 3);
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < 3; ++i)
      bits = bits << 8U | (i < group.size() ? static_cast<unsigned char>(group[i]) : 0U);
    for (std::size_t i = 0; i < 4; ++i)
      text += i <= group.size() ? kDigits[bits >> (18 - 6 * i) & 63U] : '=';
  }
  return text;
}

// OSC 52 reaches the clipboard of the player's own machine, even through ssh.
std::string clipboard_request(std::string_view text) {
  return fmt::format("\x1b]52;c;{}\a", in_base64(text));
}

// Returns the news for the player.
std::string hand_over(const HostRequest& request, FileStorage& storage, Terminal::Use use) {
  const Path name = to_path(request.name).filename();
  std::error_code ignored;
  const Path here = std::filesystem::current_path(ignored);
  Result<Path> path = add_file(here / name, request.text);
  if (!path) {
    if (const Result<Path> folder = storage.make_folder())
      path = add_file(*folder / name, request.text);
  }
  if (!path) return fmt::format("{} cannot be saved: {}.", name.string(), path.error().message);
  constexpr std::size_t kLongestPath = 400;
  std::string news = "Saved as " + printable(path->string(), kLongestPath);
  if (name.extension() != ".cast") return news;
  const Path from_here = path->parent_path() == here ? path->filename() : *path;
  return fmt::format("{}\nTo play it, run: rushlight {}watch {}", news,
                     use == Terminal::Use::Lines ? "--text " : "",
                     printable(from_here.string(), kLongestPath));
}

}  // namespace

void serve_host_requests(App& app, Terminal& terminal, FileStorage& storage, Terminal::Use use) {
  for (const HostRequest& request : app.take_host_requests()) {
    switch (request.kind) {
      case HostRequest::Kind::Copy: terminal.write(clipboard_request(request.text)); break;
      case HostRequest::Kind::CopyLink: break;  // It is offered only where there is a page.
      case HostRequest::Kind::SaveFile: app.inform(hand_over(request, storage, use)); break;
      case HostRequest::Kind::PickFile:
        app.inform("To import a file, run: rushlight import FILE");
        break;
      case HostRequest::Kind::OpenWorkshop: break;  // It is never offered.
    }
  }
}

}  // namespace rl::native
