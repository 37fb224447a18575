#include "protocol/command.hpp"

#include "base/from_json.hpp"
#include "base/to_json.hpp"

namespace rl {

template <class Bare>
requires std::is_empty_v<Bare>
static void fields(auto& /*field*/, Bare& /*command*/) {}

static void fields(auto& field, Of<Move> auto& move) { field("dir", move.dir); }
static void fields(auto& field, Of<Phase> auto& phase) { field("dir", phase.dir); }
static void fields(auto& field, Of<Answer> auto& answer) { field("yes", answer.yes); }
static void fields(auto& field, Of<Choose> auto& choose) { field("choice", choose.choice); }

static void fields(auto& field, Of<Act> auto& act) {
  field("trick", act.trick);
  field.unless_default("x", act.target.x);
  field.unless_default("y", act.target.y);
}

static void fields(auto& field, Of<Warp> auto& warp) { field("depth", warp.depth); }
static void fields(auto& field, Of<Conjure> auto& conjure) { field("id", conjure.id); }

template <class T>
concept OnAnItem = requires(T command) {
  command.item;
};

static void fields(auto& field, OnAnItem auto& command) {
  field("item", command.item);
  if constexpr (requires { command.target; }) fields(field, command.target);
  if constexpr (requires { command.name; }) field("name", command.name);
}

static void fields(FieldWriter& field, const Command& command) {
  std::visit(
      [&](const auto& chosen) {
        field("do", chosen.kVerb);
        fields(field, chosen);
      },
      command);
}

namespace {

struct CommandForm {
  std::string_view id;
  void (*read)(JsonReader&, Command&);
};

template <class Chosen>
void read_as(JsonReader& reader, Command& command) {
  FieldReader<NoTables> field(reader, kNoTables);
  fields(field, command.emplace<Chosen>());
}

template <class>
struct FormsOf;

template <class... Commands>
struct FormsOf<std::variant<Commands...>> {
  static constexpr CommandForm kAll[] = {{Commands::kVerb, read_as<Commands>}...};
};

}  // namespace

std::string command_to_json(const Command& command) { return to_json(command); }

Result<Command> command_from_json(const Json& json) {
  const std::optional<Json> member = json.member("do");
  const std::optional<std::string_view> verb = member ? member->string() : std::nullopt;
  if (!verb) return failure(R"(a command is an object with a "do" string, such as {"do":"wait"})");

  const auto& forms = FormsOf<Command>::kAll;
  const CommandForm* form = row_with_id(forms, *verb);
  if (form == nullptr) {
    return failure(fmt::format("unknown command \"{}\": try {}", printable(*verb, 40),
                               listed(ids_in(forms), "or")));
  }
  JsonReader reader(json);
  Command command;
  form->read(reader, command);
  if (reader.fault()) return failure(*reader.fault());
  return command;
}

}  // namespace rl
