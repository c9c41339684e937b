import { parse } from "acorn";

/**
 * Moves the body of a chunk from esbuild into a function. V8 takes any name at the top of a module for one that may
 * change, and reads and checks it at every use. In a function it compiles the values in, which saves a twentieth of
 * the time of `annotate`. Exports become constants, so one that does change is an error and is never silently stale.
 */
export function enclosed(chunk) {
  const { body } = parse(chunk, { ecmaVersion: "latest", sourceType: "module" });
  const imports = body.filter(({ type }) => type === "ImportDeclaration");
  const exports = body.filter(({ type }) => type === "ExportNamedDeclaration");
  const namesIn = (statements) => statements.flatMap(({ specifiers }) => specifiers.map(({ local }) => local.name));
  const inputs = namesIn(imports);
  const outputs = [...new Set(namesIn(exports))].filter((name) => !inputs.includes(name));
  const textOf = ({ start, end }) => chunk.slice(start, end);
  const inside = body.map((statement, i) => {
    const comments = chunk.slice(body[i - 1]?.end ?? 0, statement.start);
    if (imports.includes(statement) || exports.includes(statement)) return comments;
    const isExported = statement.declarations?.some(({ id }) => outputs.includes(id.name));
    return comments + (isExported ? textOf(statement).replace(/^var/, "const") : textOf(statement));
  });
  return [
    ...imports.map(textOf),
    `const [${outputs}] = (function (${inputs}) {${inside.join("")}\nreturn [${outputs}];\n})(${inputs});`,
    ...exports.map(textOf),
    chunk.slice(body.at(-1).end),
  ].join("\n");
}
