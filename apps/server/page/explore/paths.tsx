import type { Score } from "../../src/api/responses.js";
import { post } from "../api.js";
import { useLoaded } from "../hooks.js";
import { counted, Empty, Problem } from "../parts.js";

type Nodes = NonNullable<Score["path"]>;

function Branch({ nodes }: { nodes: Nodes }) {
  if (nodes.length === 0) return null;
  return (
    <ol>
      {nodes.map(({ id, name }) => (
        <li key={id} class="node" title={id}>
          {name}
        </li>
      ))}
    </ol>
  );
}

/** The common ancestor, with a branch down to each concept. */
function Drawing({ path, top }: { path: Nodes; top: number }) {
  const isEnd = top === 0 || top === path.length - 1;
  return (
    <figure class={isEnd ? "tree single" : "tree"}>
      <p class="node ancestor" title={path[top].id}>
        {path[top].name}
      </p>
      <div class="branches">
        <Branch nodes={path.slice(0, top).reverse()} />
        <Branch nodes={path.slice(top + 1)} />
      </div>
      <figcaption class="quiet">The shortest path has {counted(path.length - 1, "link")}.</figcaption>
    </figure>
  );
}

export function Paths({ a, b }: { a: string; b: string }) {
  const { value, error } = useLoaded(`${a}\n${b}`, () =>
    post<Score>("/similarity?explain=true", { a, b, measure: "path" }),
  );
  if (value === undefined) return <Problem error={error} />;
  const { path = [], subsumer } = value;
  const top = path.findIndex(({ id }) => id === subsumer?.id);
  if (top >= 0) return <Drawing path={path} top={top} />;
  return <Empty title="No common ancestor">They lie in separate trees. Measures of their texts may still apply.</Empty>;
}
