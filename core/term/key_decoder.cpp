#include "term/key_decoder.hpp"

#include <utility>

#include "base/text.hpp"
#include "term/key_sequences.hpp"

namespace rl::term {
namespace {

constexpr char kEscape = '\x1b';
constexpr std::string_view kPasteStart = "[200~";
constexpr std::string_view kPasteEnd = "\x1b[201~";
constexpr std::string_view kOldMouseStart = "[M";
constexpr std::size_t kOldMouseBytes = 3;
constexpr std::string_view kStringIntroducers = "]P";
constexpr std::string_view kStringOpenings = "0123456789>!";
constexpr std::string_view kUsualSequenceOpenings = "0123456789<[ABCDEFHP";

// A lone Escape must feel instant. Anything longer is surely unfinished, so a slow link gets time.
constexpr std::int64_t kEscapePatience = 50;
constexpr std::int64_t kSequencePatience = 1000;

// Longer than any key's sequence, so one that is cut short here names no key.
constexpr std::size_t kLongestSequence = 16;
constexpr std::size_t kLongestString = 256;
constexpr std::size_t kLongestPaste = 1024;  // More than any text field takes.

unsigned value_of(char byte) { return static_cast<unsigned char>(byte); }
bool is_printable_ascii(char byte) { return value_of(byte) >= 0x20 && value_of(byte) < 0x7F; }

bool is_one_of(std::string_view bytes, char byte) { return bytes.find(byte) != bytes.npos; }
bool is_typable(char32_t character) {
  return !is_control(character) && character != kReplacementCharacter;
}

std::size_t utf8_length(char lead) {
  if (value_of(lead) < 0xE0) return 2;
  return value_of(lead) < 0xF0 ? 3 : 4;
}

Key key_of_ascii(char byte) {
  if (byte == '\r' || byte == '\n') return {.code = Key::Code::Enter};
  if (byte == '\t') return {.code = Key::Code::Tab};
  if (byte == '\b' || byte == '\x7f') return {.code = Key::Code::Backspace};
  if (is_printable_ascii(byte)) return {.character = value_of(byte)};
  return {.character = value_of(byte) + (byte <= 26 ? U'a' - 1 : U'A' - 1), .ctrl = true};
}

// `sequence` is what has followed ESC so far.
bool ends_sequence(std::string_view sequence, char byte) {
  // Two terminals break the standard: Linux sends ESC [ [ A for F1, and rxvt ends keys with '$'.
  if (byte == '[' && sequence == "[") return false;
  if (byte == '$') return sequence.find_first_not_of("0123456789", 1) == std::string_view::npos;
  return byte >= '@';
}

}  // namespace

std::vector<Key> KeyDecoder::feed(std::string_view bytes, std::int64_t now) {
  give_up_by(now);
  for (const char byte : bytes) {
    take(byte, now);
    previous_ = byte;
  }
  return std::exchange(keys_, {});
}

std::optional<std::int64_t> KeyDecoder::deadline() const {
  if (state_ == State::Ground) return std::nullopt;
  const bool may_be_typed = state_ == State::Escape || state_ == State::String;
  return since_ + (may_be_typed ? kEscapePatience : kSequencePatience);
}

std::vector<Key> KeyDecoder::expire(std::int64_t now) { return feed({}, now); }

std::vector<Key> KeyDecoder::feed_whole(std::string_view bytes, std::int64_t now) {
  keys_ = feed(bytes, now);
  return expire(now + kSequencePatience);
}

void KeyDecoder::give_up_by(std::int64_t now) {
  while (deadline() && now >= *deadline()) {
    const bool only_begun = state_ == State::Sequence && pending_.size() == 1;
    if (state_ == State::Escape || state_ == State::String || only_begun) {
      take_as_typed(since_);
    } else {
      state_ = State::Ground;
    }
  }
}

// What began with ESC was no sequence. No command needs Alt, so it is taken for Escape and other
// keys in quick succession.
void KeyDecoder::take_as_typed(std::int64_t now) {
  state_ = State::Ground;
  keys_.push_back({.code = Key::Code::Escape});
  for (const char byte : std::exchange(pending_, {})) take(byte, now);
}

void KeyDecoder::take(char byte, std::int64_t now) {
  switch (state_) {
    case State::Ground: return take_first(byte, now);
    case State::Utf8: return take_utf8(byte, now);
    case State::Escape: return take_after_escape(byte, now);
    case State::Sequence: return take_sequence(byte, now);
    case State::String: return take_string(byte, now);
    case State::Paste: return take_paste(byte, now);
    case State::OldMouse: return take_old_mouse(byte);
  }
}

void KeyDecoder::enter(State state, std::int64_t now) {
  state_ = state;
  since_ = now;
  pending_.clear();
  pasted_.clear();
}

// Also the way out of anything that `byte` cannot continue.
void KeyDecoder::take_first(char byte, std::int64_t now) {
  state_ = State::Ground;
  const bool ends_crlf = byte == '\n' && previous_ == '\r';
  if (byte == '\0' || ends_crlf) return;

  if (byte == kEscape) {
    enter(State::Escape, now);
  } else if (value_of(byte) < 0x80) {
    keys_.push_back(key_of_ascii(byte));
  } else if (value_of(byte) >= 0xC0) {
    enter(State::Utf8, now);
    pending_ += byte;
  }
}

void KeyDecoder::take_utf8(char byte, std::int64_t now) {
  if ((value_of(byte) & 0xC0U) != 0x80) return take_first(byte, now);
  pending_ += byte;
  if (pending_.size() < utf8_length(pending_.front())) return;

  state_ = State::Ground;
  const char32_t character = decode_utf8(pending_).front();
  if (is_typable(character)) keys_.push_back({.character = character});
}

void KeyDecoder::take_after_escape(char byte, std::int64_t now) {
  const bool opens_string = is_one_of(kStringIntroducers, byte);
  if (opens_string || byte == '[' || byte == 'O') {
    enter(opens_string ? State::String : State::Sequence, now);
    pending_ += byte;
  } else {
    take_as_typed(now);
    take_first(byte, now);
  }
}

void KeyDecoder::take_sequence(char byte, std::int64_t now) {
  const bool paused = now - since_ >= kEscapePatience && !is_one_of(kUsualSequenceOpenings, byte);
  if (pending_.size() == 1 && (paused || !is_printable_ascii(byte))) {
    take_as_typed(now);
    return take_first(byte, now);
  }
  if (!is_printable_ascii(byte)) return take_first(byte, now);
  const bool last = ends_sequence(pending_, byte);
  if (pending_.size() < kLongestSequence) pending_ += byte;
  if (!last) return;

  if (pending_ == kPasteStart) return enter(State::Paste, now);
  if (pending_ == kOldMouseStart) return enter(State::OldMouse, now);
  state_ = State::Ground;
  if (const auto key = key_of_sequence(pending_)) keys_.push_back(*key);
}

// A reply comes all at once, and ends with BEL or with ESC \. Anything else was typed.
void KeyDecoder::take_string(char byte, std::int64_t now) {
  const bool after_escape = pending_.back() == kEscape;
  const bool fits = pending_.size() == 1 ? is_one_of(kStringOpenings, byte)
                                         : is_printable_ascii(byte) || byte == kEscape;
  if (byte == '\a' || (after_escape && byte == '\\')) {
    state_ = State::Ground;
  } else if (fits && !after_escape && pending_.size() < kLongestString) {
    pending_ += byte;
    since_ = now;
  } else {
    take_as_typed(now);
    take(byte, now);
  }
}

void KeyDecoder::take_paste(char byte, std::int64_t now) {
  since_ = now;  // A long paste may take any time, so long as it keeps coming.
  if (byte == kEscape) pending_.clear();
  pending_ += byte;
  if (!kPasteEnd.starts_with(pending_)) {
    if (pasted_.size() < kLongestPaste) pasted_ += pending_;
    pending_.clear();
  }
  if (pending_ != kPasteEnd) return;

  state_ = State::Ground;
  for (const char32_t character : decode_utf8(pasted_)) {
    if (is_typable(character)) keys_.push_back({.character = character, .pasted = true});
  }
}

void KeyDecoder::take_old_mouse(char byte) {
  pending_ += byte;
  if (pending_.size() == kOldMouseBytes) state_ = State::Ground;
}

}  // namespace rl::term
