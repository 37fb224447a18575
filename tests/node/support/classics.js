// Reads the pinned games and runs in tests/fixtures.
import { readdirSync, readFileSync } from "node:fs";

export const RELEASE = "tests/fixtures/releases/v0_1_rules2";

export function jsonLinesOf(path) {
  return readFileSync(path, "utf8").trimEnd().split("\n").map(JSON.parse);
}

/** Each `.jsonl` file of a folder in tests/fixtures/classics, as its name and its lines. */
export function pinned(folder) {
  const path = `tests/fixtures/classics/${folder}`;
  return readdirSync(path).map((file) => [
    file.replace(".jsonl", ""),
    jsonLinesOf(`${path}/${file}`),
  ]);
}

const KEYPAD = { 8: "n", 9: "ne", 6: "e", 3: "se", 2: "s", 1: "sw", 4: "w", 7: "nw" };

export function commandsIn(log) {
  return (log.match(/\d|\{.*\n/g) ?? []).map((entry) => {
    if (entry === "5") return { do: "wait" };
    return entry in KEYPAD ? { do: "move", dir: KEYPAD[entry] } : JSON.parse(entry);
  });
}

const WORDING = new Set(["messages", "text", "label"]);

/** The part of `value` that `released` has too. A view may gain members, and be worded better. */
export function releasedPart(value, released) {
  if (Array.isArray(value)) return value.map((part, at) => releasedPart(part, released?.[at]));
  if (!(value instanceof Object && released instanceof Object)) return value;
  const keys = Object.keys(released).filter((key) => !WORDING.has(key));
  return Object.fromEntries(keys.map((key) => [key, releasedPart(value[key], released[key])]));
}
