// A bundler drops unused functions, but never a method. This drops those that nothing names.

const BODY = String.raw`\(.*\) \{\n(?:(?: {3}.*)?\n)*? {2}\}\n`;
const METHOD = String.raw`^ {2}(?:static |get |set )*(?!constructor)(\w+)${BODY}`;
const NAMESPACE_FUNCTION = String.raw`^ {2}function \w+${BODY} {2}\w+\.(\w+) = \w+;\n`;
const FUNCTION = String.raw`^function (\w+)\(.*\) \{\n(?:(?: .*)?\n)*?\}\n`;
const DEFINITION = new RegExp([METHOD, NAMESPACE_FUNCTION, FUNCTION].join("|"), "gm");

/** @param {(string | undefined)[]} match */
const nameOf = ([, method, member, plain]) => method ?? member ?? plain ?? "";

/**
 * @param {string} code A bundle as esbuild lays it out, not minified.
 * @param {string} callers The text of all else that uses it.
 */
export function withoutUnusedMethods(code, callers) {
  const text = code.replace(/^ *(\/\/|\/\*\*|\* |\*\/|\*$).*\n/gm, "");
  const definitions = [...text.matchAll(DEFINITION)];
  /** @type {Set<string>} */
  const named = new Set();

  /** @param {string} used */
  function markNamesIn(used) {
    for (const [name] of used.matchAll(/\w+/g)) {
      if (named.has(name)) continue;
      named.add(name);
      for (const match of definitions) if (nameOf(match) === name) markNamesIn(match[0]);
    }
  }

  markNamesIn(callers + text.replace(DEFINITION, ""));
  return text.replace(DEFINITION, (...match) => (named.has(nameOf(match)) ? match[0] : ""));
}
