#include "ui/progress.hpp"

#include <algorithm>
#include <vector>

#include "base/text.hpp"

namespace rl::ui {
namespace {

constexpr std::string_view kCallingSetting = "calling";

// From "debtor haste mercy". A word that this release does not know is passed over.
HeistTerms terms_written_as(std::string_view text) {
  const std::vector<std::string_view> words = split(text, ' ');
  HeistTerms terms;
  for (const std::string_view word : words)
    terms.calling = enum_with_id<Calling>(word).value_or(terms.calling);
  for (const Vow vow : all_of<Vow>()) {
    if (std::ranges::count(words, id_of(vow)) > 0) terms.vows.push_back(vow);
  }
  return terms;
}

}  // namespace

bool makes_progress(const Context& context) {
  const PlayerView& view = *context.view;
  return view.heist && !view.wizard && !view.is_level_file() && !context.in_demo &&
         !context.practice && !context.host.filming;
}

bool note_progress(const std::string& id, Context& context) {
  const std::string& run = context.records.run.id;
  const bool is_new = context.career.progress.emplace(id, run).second;
  if (is_new) context.career.unsaved.push_back({id, run});
  return is_new;
}

void note_in_codex(Context& context) {
  const PlayerView& view = *context.view;
  // Until the first house is chosen, the hero is in none.
  if (!makes_progress(context) || (view.question && view.question->topic == "house")) return;
  const auto note = [&](CodexSection section, std::string_view thing) {
    const std::string id = codex_id(section, thing);
    if (!context.career.progress.contains(id) && row_with_id(context.host.codex, id) != nullptr)
      note_progress(id, context);
  };
  note(CodexSection::Houses, id_of(view.heist->house));
  for (const MonsterView& monster : view.monsters) note(CodexSection::Monsters, monster.kind);
  for (const PackItemView& item : view.pack) note(CodexSection::Tools, item.kind);
  for (const BoonView& boon : view.heist->boons) note(CodexSection::Boons, boon.id);
  if (view.status == Status::Won) note(CodexSection::Callings, id_of(view.heist->terms.calling));
  if (!view.question) return;
  for (const QuestionView::Choice& choice : view.question->choices) {
    if (choice.deal == QuestionView::Deal::Boon) note(CodexSection::Boons, choice.id);
  }
}

bool has_won_as(Calling calling, const Context& context) {
  return context.career.progress.contains(codex_id(CodexSection::Callings, id_of(calling)));
}

bool are_vows_open(const Context& context) {
  return std::ranges::any_of(all_of<Calling>(),
                             [&](Calling calling) { return has_won_as(calling, context); });
}

Setting calling_setting(const HeistTerms& terms) {
  Setting setting = {std::string(kCallingSetting), std::string(id_of(terms.calling))};
  for (const Vow vow : terms.vows) setting.value.append(" ").append(id_of(vow));
  return setting;
}

void apply_to_career(Career& career, const Setting& setting) {
  if (setting.id == kCallingSetting) career.last_terms = terms_written_as(setting.value);
  if (is_progress(setting.id)) career.progress.emplace(setting.id, setting.value);
}

}  // namespace rl::ui
