#include "records/recording.hpp"

#include <algorithm>
#include <charconv>

#include "base/from_json.hpp"
#include "base/to_json.hpp"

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
  field("level", run.level);
  field("rules", run.rules);
  field("player", run.player);
  field("outcome", run.outcome);
  field("commands", run.commands);
}

namespace {

constexpr int kAsciicastVersion = 2;
constexpr int kRecordedRunVersion = 1;
constexpr Size kLargestPicture = {400, 150};
constexpr std::size_t kLongestCastLine = std::size_t{8} << 20;
constexpr std::size_t kMostEvents = 1'000'000;
constexpr std::size_t kLongestLabel = 200;
constexpr std::int64_t kLongestPause = 3000;

// Hands out the lines that are not blank.
class CastLines {
 public:
  explicit CastLines(std::string_view text) : rest_(text) {
    constexpr std::string_view kMark = "\xEF\xBB\xBF";
    if (rest_.starts_with(kMark)) rest_.remove_prefix(kMark.size());
    skip_blanks();
  }

  bool done() const { return rest_.empty(); }
  std::string_view last() const { return last_; }
  Error blame(const Error& error) const {
    return {fmt::format("line {}: {}", last_number_, error.message)};
  }

  Result<Json> next() {
    last_ = rest_.substr(0, rest_.find('\n'));
    last_number_ = number_;
    rest_.remove_prefix(last_.size());
    skip_blanks();
    if (last_.size() > kLongestCastLine)
      return failure(fmt::format("it is longer than {} MiB", kLongestCastLine >> 20));
    return Json::parse(last_);
  }

 private:
  void skip_blanks() {
    const std::string_view blanks = rest_.substr(0, rest_.find_first_not_of(" \t\r\n"));
    number_ += std::count(blanks.begin(), blanks.end(), '\n');
    rest_.remove_prefix(blanks.size());
  }

  std::string_view rest_;
  std::string_view last_;
  std::ptrdiff_t number_ = 1;
  std::ptrdiff_t last_number_ = 1;
};

// Of a JSON number of seconds, such as "12.5" or "9.5e-05". None if negative or absurd.
std::optional<std::int64_t> millis_in(std::string_view seconds) {
  constexpr int kMostDigits = 15;
  const std::string_view mantissa = seconds.substr(0, seconds.find_first_not_of("0123456789."));
  if (mantissa.empty()) return std::nullopt;
  std::string_view rest = seconds.substr(mantissa.size());
  std::int16_t exponent = 0;
  if (rest.starts_with('e') || rest.starts_with('E')) {
    rest.remove_prefix(rest[1] == '+' ? 2 : 1);
    std::from_chars(rest.data(), rest.data() + rest.size(), exponent);
  }
  const auto whole_digits = static_cast<int>(std::min(mantissa.find('.'), mantissa.size()));
  const int wanted = whole_digits + exponent + 3;
  if (wanted > kMostDigits) return std::nullopt;

  std::string digits(mantissa);
  std::erase(digits, '.');
  digits.resize(std::max(wanted, 0), '0');
  std::int64_t millis = 0;
  for (const char digit : digits) millis = millis * 10 + (digit - '0');
  return millis;
}

struct CastEvent {
  std::int64_t time = 0;
  std::string_view code;
  std::string_view data;
};

// The time is taken from the text of the line, to keep clear of floating point.
Result<CastEvent> event_in(const Json& json, std::string_view line) {
  const std::optional<std::vector<Json>> parts = json.array();
  if (!parts || parts->size() != 3 || !(*parts)[1].string())
    return failure("an event must be [time, code, data]");
  const auto time = millis_in(line.substr(line.find_first_not_of("[ \t")));
  if (!time) return failure("the time must be a number of seconds from the start");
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

std::optional<Error> read_cast_header(const Json& header, Recording& recording) {
  if (number_at(header, "version") != kAsciicastVersion || !header.member("width"))
    return Error{"this is not the header of an asciicast v2 recording"};
  const Size size = {number_at(header, "width"), number_at(header, "height")};
  if (size.width < 1 || size.width > kLargestPicture.width || size.height < 1 ||
      size.height > kLargestPicture.height) {
    return Error{fmt::format("the width and height must be from 1x1 to {}x{}",
                             kLargestPicture.width, kLargestPicture.height)};
  }
  recording.size = size;
  if (const auto title = header.member("title"))
    recording.title = printable(title->string().value_or(""), kLongestLabel);
  if (const auto ours = header.member("rushlight")) recording.run = recorded_run_in(*ours);
  return std::nullopt;
}

std::optional<Error> read_cast_events(CastLines& lines, Recording& recording) {
  std::int64_t time_in_file = 0;
  std::int64_t time_shown = 0;
  for (std::size_t count = 0; !lines.done(); ++count) {
    const Result<Json> json = lines.next();
    if (count == kMostEvents) return Error{fmt::format("there are over {} events", kMostEvents)};
    if (!json) {
      recording.cut_short = lines.done() && !recording.shots.empty();
      return recording.cut_short ? std::nullopt : std::optional(json.error());
    }
    const Result<CastEvent> event = event_in(*json, lines.last());
    if (!event) return event.error();
    if (event->code == "o") {
      time_shown += std::clamp<std::int64_t>(event->time - time_in_file, 0, kLongestPause);
      time_in_file = event->time;
      recording.shots.push_back({time_shown, std::string(event->data)});
    } else if (event->code == "m") {
      recording.markers.push_back(
          {static_cast<int>(recording.shots.size()), printable(event->data, kLongestLabel)});
    }
  }
  return std::nullopt;
}

std::string event_line(std::int64_t time, char code, std::string_view data) {
  return fmt::format("[{}.{:03},\"{}\",{}]\n", time / 1000, time % 1000, code, to_json(data));
}

}  // namespace

std::string header_line(Size size, std::string_view title, const RecordedRun& run) {
  const std::string members = to_json(run).substr(1);  // All but its opening brace.
  return fmt::format(
      R"({{"version":{},"width":{},"height":{},"title":{},"rushlight":{{"version":{},{}}})"
      "\n",
      kAsciicastVersion, size.width, size.height, to_json(title), kRecordedRunVersion, members);
}

std::string output_line(std::int64_t time, std::string_view output) {
  return event_line(time, 'o', output);
}

std::string marker_line(std::int64_t time, std::string_view label) {
  return event_line(time, 'm', label);
}

bool looks_like_recording(std::string_view text) {
  const Result<Json> header = CastLines(text).next();
  return header && header->member("version") && header->member("width");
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
  if (const auto error = read_cast_events(lines, recording)) return failure(lines.blame(*error));
  if (recording.shots.empty()) return failure("it has a header but nothing to show");
  return recording;
}

}  // namespace rl
