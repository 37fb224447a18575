#include "records/recording.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/from_json.hpp"
#include "base/text.hpp"
#include "base/to_json.hpp"
#include "protocol/terms_fields.hpp"

namespace rl {

static void fields(auto& field, Of<RunOutcome> auto& outcome) {
  field("status", outcome.status);
  field("cause", outcome.cause);
  field("depth", outcome.depth);
  field("turns", outcome.turns);
  field("gold", outcome.gold);
  field("score", outcome.score);
  field("hash", outcome.hash);
}

static void fields(auto& field, Of<RecordedRun> auto& run) {
  field("mode", run.mode);
  field("seed", run.seed);
  field("wizard", run.wizard);
  field.unless_default("terms", run.terms);
  field("level", run.level);
  field("rules", run.rules);
  field("player", run.player);
  field("outcome", run.outcome);
  field("commands", run.commands);
}

namespace {

constexpr int kAsciicastVersion = 2;
constexpr int kAsciicastOfIntervals = 3;  // Each event is timed from the one before.
constexpr int kRecordedRunVersion = 1;
constexpr Size kLargestPicture = {400, 150};
constexpr std::size_t kLongestLabel = 200;
constexpr std::int64_t kLongestPause = 3000;

// Hands out the lines that are neither blank nor comments.
class CastLines {
 public:
  explicit CastLines(std::string_view text) : rest_(text) {
    if (rest_.starts_with(kByteOrderMark)) rest_.remove_prefix(kByteOrderMark.size());
    skip_blanks();
  }

  bool done() const { return rest_.empty(); }
  Error blame(const Error& error) const {
    return {fmt::format("line {}: {}", last_number_, error.message)};
  }

  Result<Json> next() {
    last_number_ = number_;
    const std::string_view line = take_line();
    while (rest_.starts_with('#')) take_line();
    return Json::parse(line);
  }

 private:
  std::string_view take_line() {
    const std::string_view line = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(line.size());
    skip_blanks();
    return line;
  }

  void skip_blanks() {
    const std::string_view blanks = rest_.substr(0, rest_.find_first_not_of(" \t\r\n"));
    number_ += std::count(blanks.begin(), blanks.end(), '\n');
    rest_.remove_prefix(blanks.size());
  }

  std::string_view rest_;
  std::ptrdiff_t number_ = 1;
  std::ptrdiff_t last_number_ = 1;
};

// None if negative or absurd.
std::optional<std::int64_t> millis_in(const Json& time) {
  constexpr double kMostSeconds = 1e12;
  const std::optional<double> seconds = time.number();
  if (!seconds || *seconds < 0 || *seconds >= kMostSeconds) return std::nullopt;
  return std::llround(*seconds * 1e6) / 1000;  // Or 1.001, which a double holds as less, is 1000.
}

struct CastEvent {
  std::int64_t time = 0;
  std::string_view code;
  std::string_view data;
};

Result<CastEvent> event_in(const Json& json) {
  const std::optional<std::vector<Json>> parts = json.array();
  if (!parts || parts->size() != 3 || !(*parts)[1].string())
    return failure("an event must be [time, code, data]");
  const auto time = millis_in(parts->front());
  if (!time) return failure("the time must be a number of seconds");
  const std::string_view code = *(*parts)[1].string();
  const std::optional<std::string_view> data = (*parts)[2].string();
  if (code == "o" && !data) return failure("the output must be a string");
  return CastEvent{*time, code, data.value_or("")};
}

int number_at(const Json& object, std::string_view key) {
  const std::optional<Json> member = object.member(key);
  return member ? member->integer().value_or(0) : 0;
}

Result<RecordedRun> recorded_run_in(const Json& json) {
  if (number_at(json, "version") > kRecordedRunVersion)
    return failure("it was made by a newer Rushlight, so it can only be watched");
  Result<RecordedRun> run = from_json<RecordedRun>(json);
  if (!run) return failure("its header is damaged: " + run.error().message);
  for (std::string* text : {&run->mode, &run->player, &run->outcome.cause, &run->outcome.hash})
    *text = printable(*text, kLongestLabel);
  return run;
}

Result<Size> picture_size(Size size) {
  if (size.width < 1 || size.width > kLargestPicture.width || size.height < 1 ||
      size.height > kLargestPicture.height) {
    return failure(fmt::format("the width and height must be from 1x1 to {}x{}",
                               kLargestPicture.width, kLargestPicture.height));
  }
  return size;
}

// From "80x24".
Result<Size> size_written_as(std::string_view text) {
  const auto side = [](std::string_view digits) {
    return static_cast<int>(std::min<std::uint64_t>(whole_number(digits).value_or(0), INT32_MAX));
  };
  const std::vector<std::string_view> sides = split(text, 'x');
  return picture_size(sides.size() == 2 ? Size{side(sides[0]), side(sides[1])} : Size{0, 0});
}

// None unless it is the header of a version that can be played.
std::optional<Size> size_in_header(const Json& header) {
  const int version = number_at(header, "version");
  if (version == kAsciicastVersion && header.member("width"))
    return Size{number_at(header, "width"), number_at(header, "height")};
  const std::optional<Json> term = header.member("term");
  if (version != kAsciicastOfIntervals || !term) return std::nullopt;
  return Size{number_at(*term, "cols"), number_at(*term, "rows")};
}

std::optional<Error> read_cast_header(const Json& header, Recording& recording) {
  const std::optional<Size> given = size_in_header(header);
  if (!given) return Error{"this is not the header of an asciicast v2 or v3 recording"};
  const Result<Size> size = picture_size(*given);
  if (!size) return size.error();
  recording.size = *size;
  if (const auto title = header.member("title"))
    recording.title = printable(title->string().value_or(""), kLongestLabel);
  if (const auto ours = header.member("rushlight")) recording.run = recorded_run_in(*ours);
  return std::nullopt;
}

// `pause` is how long it has been since the last shot.
std::optional<Error> add_event(const CastEvent& event, std::int64_t& pause, Recording& recording) {
  std::vector<Recording::CastFrame>& shots = recording.shots;
  const auto add_shot = [&](std::string_view output, std::optional<Size> resized) {
    const std::int64_t shown = std::clamp<std::int64_t>(std::exchange(pause, 0), 0, kLongestPause);
    shots.push_back(
        {(shots.empty() ? 0 : shots.back().time) + shown, std::string(output), resized});
  };
  if (event.code == "o") {
    add_shot(event.data, std::nullopt);
  } else if (event.code == "r") {
    const Result<Size> size = size_written_as(event.data);
    if (!size) return size.error();
    add_shot("", *size);
  } else if (event.code == "m") {
    recording.markers.push_back(
        {static_cast<int>(shots.size()), printable(event.data, kLongestLabel)});
  }
  return std::nullopt;
}

std::optional<Error> read_cast_events(CastLines& lines, int version, Recording& recording) {
  std::int64_t last_time = 0;
  std::int64_t pause = 0;
  for (std::size_t count = 0; !lines.done(); ++count) {
    const Result<Json> json = lines.next();
    if (count == kMostEvents) return Error{fmt::format("there are over {} events", kMostEvents)};
    if (!json) {
      recording.cut_short = lines.done() && !recording.shots.empty();
      return recording.cut_short ? std::nullopt : std::optional(json.error());
    }
    const Result<CastEvent> event = event_in(*json);
    if (!event) return event.error();
    pause += version == kAsciicastOfIntervals ? std::min(event->time, kLongestPause)
                                              : event->time - std::exchange(last_time, event->time);
    if (auto error = add_event(*event, pause, recording)) return error;
  }
  return std::nullopt;
}

std::string event_line(std::int64_t time, char code, std::string_view data) {
  return fmt::format("[{}.{:03},\"{}\",{}]\n", time / 1000, time % 1000, code, to_json(data));
}

struct VersionedRun {
  const RecordedRun& run;
};

void fields(FieldWriter& field, const VersionedRun& versioned) {
  field("version", kRecordedRunVersion);
  fields(field, versioned.run);
}

struct CastHeader {
  Size size;
  std::string_view title;
  VersionedRun run;
};

void fields(FieldWriter& field, const CastHeader& header) {
  field("version", kAsciicastVersion);
  field("width", header.size.width);
  field("height", header.size.height);
  field("title", header.title);
  field("rushlight", header.run);
}

}  // namespace

std::string header_line(Size size, std::string_view title, const RecordedRun& run) {
  return to_json(CastHeader{size, title, {run}}) + '\n';
}

std::string output_line(std::int64_t time, std::string_view output) {
  return event_line(time, 'o', output);
}

std::string marker_line(std::int64_t time, std::string_view label) {
  return event_line(time, 'm', label);
}

bool looks_like_recording(std::string_view text) {
  const Result<Json> header = CastLines(text).next();
  return header && header->member("version") && (header->member("width") || header->member("term"));
}

Result<Recording> read_recording(std::string_view text) {
  if (text.size() > kLongestRecording)
    return failure(fmt::format("it is larger than {} MiB", kLongestRecording >> 20));
  CastLines lines(text);
  if (lines.done()) return failure("it is empty");
  const Result<Json> header = lines.next();
  if (!header) return failure(lines.blame(header.error()));

  Recording recording;
  if (const auto error = read_cast_header(*header, recording)) return failure(lines.blame(*error));
  if (const auto error = read_cast_events(lines, number_at(*header, "version"), recording))
    return failure(lines.blame(*error));
  if (recording.shots.empty()) return failure("it has a header but nothing to show");
  return recording;
}

}  // namespace rl
