// Runs turbo with its telemetry off. Only the environment can turn it off for one project, and
// the syntax for setting a variable in a package script differs between shells.
import { createRequire } from "node:module";

process.env.TURBO_TELEMETRY_DISABLED = "1";
process.env.TURBO_TELEMETRY_MESSAGE_DISABLED = "1";
createRequire(import.meta.url)("turbo/bin/turbo");
