// Which functions go into rushlight-extras.wasm. See "The two wasm files" in docs/architecture.md.

/** The code of core/app that runs only through Director::with_extras(), by its mangled names. */
const GATES = [/^_ZNK?2rl7Theatre/, /^_ZN2rl8Director5watch/, /^_ZN2rl8Director12recording_of/];

/** @param {string} graph What `wasm-opt --print-call-graph` prints. */
function parsed(graph) {
  /** @param {RegExp} pattern */
  const namesIn = (pattern) => [...graph.matchAll(pattern)].map(([, name = ""]) => name);
  const own = namesIn(/^ {2}"(.*)" \[style="filled", fillcolor="(?:white|gray)"/gm);
  const exported = namesIn(/^ {2}"(.*)" \[style="filled", fillcolor="gray"/gm);
  const inTable = namesIn(/^ {2}"(.*)" \[style="filled, rounded"/gm);
  /** @type {Map<string, string[]>} */
  const callees = new Map(own.map((name) => [name, []]));
  for (const [, caller = "", callee = ""] of graph.matchAll(/^ {2}"(.*)" -> "(.*)";/gm))
    callees.get(caller)?.push(callee);
  if (exported.length === 0 || inTable.length === 0) throw new Error("cannot read the call graph");
  return { callees, roots: [...exported, ...inTable] };
}

/**
 * All that cannot be reached without passing a gate or entering the bots. Whatever else has its
 * address taken is assumed to be needed, so new code stays in the first file unless it is a bot's.
 * @param {string} graph
 * @param {Set<string>} ofBots The symbols that only core/bots defines.
 */
export function extraFunctions(graph, ofBots) {
  const { callees, roots } = parsed(graph);
  const names = [...callees.keys()];
  for (const gate of GATES) {
    if (!names.some((name) => gate.test(name))) throw new Error(`no function matches ${gate}`);
  }

  /** @param {string} name The linker may have numbered it. */
  const isGate = (name) =>
    ofBots.has(name.replace(/\.\d+$/, "")) || GATES.some((gate) => gate.test(name));
  const needed = new Set(roots.filter((name) => !isGate(name)));
  for (const name of needed) {
    for (const callee of callees.get(name) ?? []) if (!isGate(callee)) needed.add(callee);
  }
  return names.filter((name) => !needed.has(name));
}
