// Keeps the standard output of `pnpm run cuikit` to its results: no banner, and the install that
// precedes the first run reports on standard error.
const [command] = process.argv.slice(2).filter((word) => word !== "run");

function updateConfig(config) {
  if (command === "cuikit") return { ...config, reporter: "silent" };
  return command === "install" ? { ...config, useStderr: true } : config;
}

module.exports = { hooks: { updateConfig } };
