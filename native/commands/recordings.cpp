#include "commands/recordings.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "app/recordings.hpp"
#include "base/text.hpp"
#include "cli/environment.hpp"
#include "commands/headless.hpp"
#include "storage/files.hpp"

namespace rl::native {
namespace {

Result<std::string> recording_bytes(const std::string& path) {
  return read_file(to_path(path), longest_recording() + 1);
}

Exit cannot_record(const std::string& path, std::string_view reason) {
  return fail(Exit::Failure, {fmt::format("cannot record to {}: {}", path, reason)});
}

}  // namespace

Result<std::string> load_recording(const std::string& path) {
  Result<std::string> bytes = recording_bytes(path);
  if (!bytes) return failure(about_file(to_path(path), bytes.error()));
  if (const auto error = why_unplayable(*bytes)) return failure(about_file(to_path(path), *error));
  return bytes;
}

Exit verify_recording(const std::string& path) {
  const auto refuse = [&](const Error& error) {
    return fail_by_line(path + " cannot be verified", error);
  };
  const Result<std::string> bytes = recording_bytes(path);
  if (!bytes) return refuse(bytes.error());
  const Result<Verification> verdict = verify_cast(*bytes);
  if (!verdict) return refuse(verdict.error());

  if (const auto stop = print(verdict->report)) return *stop;
  if (verdict->cut_short) warn(path + ": its frames are cut short, but its commands are whole");
  for (const std::string& claim : verdict->false_claims)
    warn(fmt::format("{} claims {}", path, claim));
  if (!verdict->false_claims.empty()) return Exit::Failure;
  return print("Verified: the commands lead to the outcome claimed.\n").value_or(Exit::Success);
}

Exit play_and_record(Session& session, const GameOptions& game, const std::string& path) {
  // Opened now, so that nobody plays a long game only to learn that it cannot be kept.
  std::FILE* file = open_for_writing(to_path(path));
  if (file == nullptr) return cannot_record(path, std::strerror(errno));

  Recorder recorder(session, game, user_name());
  const Exit played = play_headless(session, &recorder);
  const Result<std::string> cast = recorder.cast();
  const bool written = cast && std::fwrite(cast->data(), 1, cast->size(), file) == cast->size();
  const bool closed = std::fclose(file) == 0;
  if (written && closed) return played;
  return cannot_record(path, cast ? std::strerror(errno) : cast.error().message);
}

}  // namespace rl::native
