#include "content/level_file/sections/talks.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "content/level_file/sections/deeds.hpp"
#include "content/level_file/sections/tests.hpp"

namespace rl::level_file {
namespace {

constexpr std::string_view kResults[] = {"win", "lose"};

// Null if nobody has that name.
const MonsterKind* speaker_named(const Scribe& scribe, const Phrase& name) {
  const Tile* meaning = scribe.vocabulary.own(gist_of(name.text));
  return meaning != nullptr ? meaning->monster : nullptr;
}

void name_ending(Scribe& scribe, const Section& section) {
  const Entry* text = section.find("text");
  const Entry* result = section.find("result");
  const deed::End ending{
      scribe.keep(printable(section.name.text, kLongestName)),
      text != nullptr ? scribe.page(value_of(*text)) : "",
      result == nullptr || scribe.choice(value_of(*result), "result", kResults) == 0};
  if (!scribe.endings.try_emplace(gist_of(section.name.text), ending).second)
    scribe.mistakes.add(section.name.place, "another ending already has this name");
}

// Nobody is offered a bargain that they cannot keep.
void require_what_is_taken(Choice& choice) {
  for (const Deed& deed : choice.deeds) {
    if (const auto* take = std::get_if<deed::Take>(&deed))
      choice.tests.push_back(test_for_item(take->lot));
  }
}

void read_talk_line(Scribe& scribe, const Entry& entry, Talk& talk) {
  const Span value = value_of(entry);
  if (entry.key == "choice") {
    if (talk.choices.size() == kMostChoices)
      scribe.mistakes.add(entry.place,
                          fmt::format("a talk may have only {} choices", kMostChoices));
    talk.choices.push_back({scribe.line(value, kLongestLabel)});
  } else if (entry.key == "if") {
    read_tests(scribe, value, talk.choices.empty() ? talk.tests : talk.choices.back().tests);
  } else if (entry.key == "then") {
    read_deeds(scribe, value, talk.choices.empty() ? talk.deeds : talk.choices.back().deeds);
  } else if (entry.key == "who") {
    talk.speaker = scribe.line(value, kLongestName);
  } else if (entry.key == "says" && talk.text.empty() && talk.choices.empty()) {
    talk.text = scribe.page(value);
  } else if (entry.key == "says") {
    scribe.mistakes.add(entry.place, talk.choices.empty()
                                         ? "a talk has one `says`: for other words at other times, "
                                           "start another `== talk ==` of the same name"
                                         : "`says` goes above the choices: to answer one, write "
                                           "`then: show TEXT` or `then: talk NAME`");
  }
}

Talk read_one_talk(Scribe& scribe, const Section& section) {
  Talk talk{.name = scribe.talks.at(gist_of(section.name.text)).second};
  if (const MonsterKind* speaker = speaker_named(scribe, section.name))
    talk.speaker = scribe.keep(capitalised(std::string(speaker->name)));
  for (const Entry& entry : section.entries) read_talk_line(scribe, entry, talk);
  if (section.find("says") == nullptr && section.find("then") == nullptr && talk.choices.empty())
    scribe.mistakes.add(section.place, "nothing is said in this talk: add a `says` line");
  for (Choice& choice : talk.choices) require_what_is_taken(choice);
  return talk;
}

// A talk that names no speaker has that of a talk which leads to it.
void pass_on_speakers(std::vector<Talk>& talks) {
  std::multimap<std::string_view, Talk*> unspoken;
  std::vector<const Talk*> spoken;
  for (Talk& talk : talks) {
    if (talk.speaker.empty()) unspoken.emplace(talk.name, &talk);
    if (!talk.speaker.empty()) spoken.push_back(&talk);
  }
  const auto follow = [&](std::string_view speaker, const Deeds& deeds) {
    for (const Deed& deed : deeds) {
      const auto* next = std::get_if<deed::StartTalk>(&deed);
      while (next != nullptr && unspoken.contains(next->name)) {
        Talk* talk = unspoken.extract(next->name).mapped();
        talk->speaker = speaker;
        spoken.push_back(talk);
      }
    }
  };
  while (!spoken.empty()) {
    const Talk& talk = *spoken.back();
    spoken.pop_back();
    follow(talk.speaker, talk.deeds);
    for (const Choice& choice : talk.choices) follow(talk.speaker, choice.deeds);
  }
}

}  // namespace

bool holds_talk(const Section& section) {
  const bool speaks = section.find("says") != nullptr || section.find("choice") != nullptr ||
                      section.find("then") != nullptr;
  return section.sort == Sort::Talk || (section.sort == Sort::Person && speaks);
}

void name_talks_and_endings(Scribe& scribe, const Document& document) {
  for (const Section& section : document.sections) {
    if (section.sort == Sort::Ending) name_ending(scribe, section);
    if (!holds_talk(section)) continue;
    const std::string gist = gist_of(section.name.text);
    const MonsterKind* speaker = speaker_named(scribe, section.name);
    scribe.talks.try_emplace(gist, scribe.keep(section.name.text),
                             speaker != nullptr ? speaker->id : scribe.keep("talk." + gist));
  }
}

std::string_view flag_for_talk(Scribe& scribe, Span name) {
  const auto talk = scribe.talks.find(gist_of(name));
  if (talk == scribe.talks.end()) {
    std::vector<std::string_view> names;
    for (const auto& [gist, named] : scribe.talks) names.push_back(named.first);
    scribe.unknown("talk, or person who has something to say,", name, names);
    return {};
  }
  std::string_view& flag = scribe.talk_flags[talk->second.second];
  if (flag.empty()) flag = scribe.keep(fmt::format("talked to {}", talk->second.first));
  return flag;
}

void count_talks_heard(Scribe& scribe) {
  for (Talk& talk : scribe.adventure.story.talks) {
    const auto flag = scribe.talk_flags.find(talk.name);
    if (flag != scribe.talk_flags.end())
      talk.deeds.insert(talk.deeds.begin(), deed::SetFlag{flag->second, 1, true});
  }
}

void read_talks(Scribe& scribe, const Document& document) {
  std::vector<Talk>& talks = scribe.adventure.story.talks;
  for (const Sort sort : {Sort::Talk, Sort::Person}) {
    for (const Section& section : document.sections) {
      if (section.sort == sort && holds_talk(section))
        talks.push_back(read_one_talk(scribe, section));
    }
  }
  pass_on_speakers(talks);
}

}  // namespace rl::level_file
