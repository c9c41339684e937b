export { openApiDocument } from "./api/openapi.js";
export { LIMITS, type Limits, MAX_BATCH } from "./limits.js";
export { type RunningServer, type ServerOptions, startServer } from "./server.js";
export { chooseNext } from "./teach/order.js";
