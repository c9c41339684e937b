import { z } from "zod";
import manifest from "../../package.json" with { type: "json" };
import { LIMITS, MAX_BATCH } from "../limits.js";
import { failure, health } from "./responses.js";
import { ROUTE_LIST, type Route } from "./routes.js";

type Schema = z.core.JSONSchema.BaseSchema;

const BYTES = { "application/octet-stream": {} };
const DESCRIPTION = `Finds the medical concepts in text and picks the right meaning of each. Offsets count code points. \
By default a body holds at most ${LIMITS.bodyBytes} bytes.`;

/** Turns zod's schemas into OpenAPI's, and collects those with a name. */
class Schemas {
  readonly named: Record<string, unknown> = {};

  of(schema: z.ZodType): Schema {
    // In a wrapper, a schema with a name becomes a reference like any other.
    const json = JSON.stringify(z.toJSONSchema(z.object({ schema })));
    const { $defs, properties } = JSON.parse(json.replaceAll("#/$defs/", "#/components/schemas/"));
    Object.assign(this.named, $defs);
    return properties.schema;
  }

  json(schema: z.ZodType, batch = false) {
    const one = this.of(schema);
    const many = { type: "array", items: one, maxItems: MAX_BATCH };
    return { "application/json": { schema: batch ? { oneOf: [one, many] } : one } };
  }
}

function parametersOf({ path, parameters }: Route, schemas: Schemas) {
  const { properties = {}, required = [] } = parameters ? schemas.of(parameters) : ({} as Schema);
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: path.includes(`{${name}}`) ? "path" : "query",
    required: required.includes(name),
    schema,
  }));
}

function operationOf(operationId: string, route: Route, schemas: Schemas) {
  const { summary, body, batch, answer } = route;
  return {
    operationId,
    summary,
    parameters: parametersOf(route, schemas),
    requestBody: body && { required: true, content: body === "file" ? BYTES : schemas.json(body, batch) },
    responses: {
      200: { description: "The answer.", content: typeof answer === "string" ? BYTES : schemas.json(answer, batch) },
      default: { description: "The cause of a refusal.", content: schemas.json(failure) },
    },
  };
}

/** The API in OpenAPI 3.1. */
export function openApiDocument(): object {
  const schemas = new Schemas();
  const paths = ROUTE_LIST.map(([name, route]) => [route.path, { [route.method]: operationOf(name, route, schemas) }]);
  const alive = { 200: { description: "It does.", content: schemas.json(health) } };
  const get = {
    operationId: "health",
    summary: "Say whether the server takes requests",
    security: [],
    responses: alive,
  };
  return {
    openapi: "3.1.0",
    info: { title: "cuikit", version: manifest.version, description: DESCRIPTION },
    security: [{}, { token: [] }],
    paths: { ...Object.fromEntries(paths), "/health": { get } },
    components: { schemas: schemas.named, securitySchemes: { token: { type: "http", scheme: "bearer" } } },
  };
}
