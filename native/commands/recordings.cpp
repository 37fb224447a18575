#include "commands/recordings.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "app/replay.hpp"
#include "base/table.hpp"
#include "base/text.hpp"
#include "cli/environment.hpp"
#include "commands/headless.hpp"
#include "content/level_file/lines.hpp"
#include "engine/state/snapshot.hpp"
#include "storage/files.hpp"

namespace rl::native {
namespace {

Result<std::string> recording_bytes(const std::string& path) {
  return read_file(to_path(path), kLongestRecording + 1);
}

std::string report_on(const RecordedRun& run, const RunOutcome& outcome) {
  const std::pair<std::string_view, std::string> rows[] = {
      {"player", run.player},
      {"mode", run.mode + (run.level.empty() ? "" : ", on a level file")},
      {"seed", std::to_string(run.seed)},
      {"wizard", run.wizard ? "yes" : "no"},
      {"status", std::string(id_of(outcome.status))},
      {"cause", outcome.cause.empty() ? "none" : outcome.cause},
      {"depth", std::to_string(outcome.depth)},
      {"turns", std::to_string(outcome.turns)},
      {"gold", std::to_string(outcome.gold)},
      {"score", std::to_string(outcome.score)},
      {"hash", outcome.hash}};
  std::string report;
  for (const auto& [label, value] : rows) report += fmt::format("{}: {}\n", label, value);
  return report;
}

Transcript transcript_to_come(const Session& session, const GameOptions& game) {
  const PlayerView& view = session.view();
  return {.summary = {.mode = std::string(view.mode->id),
                      .seed = view.seed,
                      .wizard = view.wizard,
                      .name = user_name()},
          .rules = kRulesVersion,
          .level = game.level ? level_file::as_plain_text(*game.level) : ""};
}

Exit cannot_record(const std::string& path, std::string_view reason) {
  return fail(Exit::Failure, {fmt::format("cannot record to {}: {}", path, reason)});
}

}  // namespace

Result<std::string> load_recording(const std::string& path) {
  Result<std::string> bytes = recording_bytes(path);
  if (!bytes) return failure(about_file(to_path(path), bytes.error()));
  if (const Result<Recording> trial = read_recording(*bytes); !trial)
    return failure(about_file(to_path(path), trial.error()));
  return bytes;
}

Exit verify_recording(const std::string& path) {
  const auto refuse = [&](const Error& error) {
    return fail(Exit::Failure, {fmt::format("{} cannot be verified: {}", path, error.message)});
  };
  const Result<std::string> bytes = recording_bytes(path);
  if (!bytes) return refuse(bytes.error());
  const Result<Recording> recording = read_recording(*bytes);
  if (!recording) return refuse(recording.error());
  const Result<RecordedRun>& run = recording->run;
  if (!run) return refuse(run.error());
  const Result<Verdict> verdict = verify(*run);
  if (!verdict) return refuse(verdict.error());

  if (const auto stop = print(report_on(*run, verdict->outcome))) return *stop;
  if (recording->cut_short) warn(path + ": its frames are cut short, but its commands are whole");
  for (const std::string& claim : verdict->false_claims)
    warn(fmt::format("{} claims {}", path, claim));
  if (!verdict->false_claims.empty()) return Exit::Failure;
  return print("Verified: the commands lead to the outcome claimed.\n").value_or(Exit::Success);
}

Exit play_and_record(Session& session, const GameOptions& game, const std::string& path) {
  // Opened now, so that nobody plays a long game only to learn that it cannot be kept.
  std::FILE* file = open_for_writing(to_path(path));
  if (file == nullptr) return cannot_record(path, std::strerror(errno));

  Transcript transcript = transcript_to_come(session, game);
  const Exit played = play_headless(session, &transcript.log);
  const Result<std::string> cast = make_recording(transcript);
  const bool written = cast && std::fwrite(cast->data(), 1, cast->size(), file) == cast->size();
  const bool closed = std::fclose(file) == 0;
  if (written && closed) return played;
  return cannot_record(path, cast ? std::strerror(errno) : cast.error().message);
}

}  // namespace rl::native
