import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Info } from "../src/api/responses.js";
import { Annotate } from "./annotate/annotate.js";
import { ApiError, get, hasToken, setToken } from "./api.js";
import { Explore } from "./explore/explore.js";
import { useJob } from "./hooks.js";
import { counted, Problem } from "./parts.js";
import { Teach } from "./teach/teach.js";

const VIEWS = Object.entries({ Annotate, Explore, Teach });

const hashOf = (name: string): string => `#${name.toLowerCase()}`;
const currentView = (): string => (VIEWS.find(([name]) => hashOf(name) === location.hash) ?? VIEWS[0])[0];

function SignIn({ onToken }: { onToken(token: string): void }) {
  const [token, setTyped] = useState("");
  function submit(event: Event): void {
    event.preventDefault();
    onToken(token.trim());
  }
  return (
    <form class="card sign-in" onSubmit={submit}>
      <h2>This server needs its token</h2>
      <label>
        Token
        <input
          type="password"
          required
          pattern="\s*[!-~]+\s*"
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <Problem error={hasToken() ? new Error("That is not the server's token.") : undefined} />
      <button type="submit" class="primary">
        Continue
      </button>
    </form>
  );
}

function App() {
  const [view, setView] = useState(currentView);
  const { value: info, error, run } = useJob<Info>();
  const connect = () => run(() => get<Info>("/info"));
  useEffect(() => {
    addEventListener("hashchange", () => setView(currentView()));
    connect();
  }, []);
  function signIn(token: string): void {
    setToken(token);
    connect();
  }
  const needsToken = error instanceof ApiError && error.code === "UNAUTHORIZED";
  return (
    <>
      <header>
        <h1>
          <img src="/page/icon.svg" alt="" /> cuikit
        </h1>
        <nav aria-label="Views">
          {VIEWS.map(([name]) => (
            <a key={name} href={hashOf(name)} aria-current={name === view ? "page" : undefined}>
              {name}
            </a>
          ))}
        </nav>
        {info && (
          <p class="quiet">
            {info.knowledgeBase.sources.slice(0, 3).join(", ")} · {counted(info.knowledgeBase.concepts, "concept")}
          </p>
        )}
      </header>
      <main>
        {needsToken ? <SignIn onToken={signIn} /> : <Problem error={error} />}
        {info &&
          VIEWS.map(([name, View]) => (
            <div key={name} hidden={name !== view}>
              <View info={info} active={name === view} />
            </div>
          ))}
      </main>
    </>
  );
}

render(<App />, document.getElementById("app") as HTMLElement);
