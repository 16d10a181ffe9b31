/** The viewer: the frame that every page shares, and the choice of page. */
import { render, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { dataAddress, type PageData } from "../data.js";
import { useView, WithAddress } from "./address.js";
import { History } from "./history.js";
import { recall, remember, THEME } from "./memory.js";
import { Run } from "./run.js";
import { Runs } from "./runs.js";
import { isServed, useData } from "./source.js";
import { Tune } from "./tune.js";
import { dotted, Note } from "./ui.js";

function Page({ data }: { data: PageData }): VNode {
  switch (data.kind) {
    case "run":
      return <Run page={data} />;
    case "history":
      return <History page={data} />;
    case "runs":
      return <Runs page={data} />;
    case "tune":
      return <Tune page={data} />;
  }
}

/** The list of runs, under the key that `bench view` put in the address, if the reader came with it. */
const HOME = /^\/(key-\w+\/)?/.exec(location.pathname)?.[0];

const { style } = document.documentElement;
style.colorScheme = recall(THEME) ?? "";

function switchTheme(): void {
  const isDark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
  remember(THEME, style.colorScheme);
}

function Viewer(): VNode {
  const { data, problem } = useData<PageData>(dataAddress());
  const { task, tool } = useView();
  const title = data && dotted(task || tool, data.title);
  useLayoutEffect(() => void (title && (document.title = title)), [title]);
  return (
    <>
      <header class="bar">
        <b>Kernel Benchmarks</b>
        {isServed && (
          <nav class="row" aria-label="Pages">
            <a href={HOME} aria-current={data?.kind === "runs"}>
              Runs
            </a>
            <a href={`${HOME}history/`} aria-current={data?.kind === "history"}>
              History
            </a>
          </nav>
        )}
        <button onClick={switchTheme} aria-label="Light or dark" title="Light or dark">
          ◐
        </button>
      </header>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {data && (
        <main>
          <header>
            <h1>{data.title}</h1>
            {data.description && <p>{data.description}</p>}
            <Note>{data.byline}</Note>
          </header>
          <Page data={data} />
        </main>
      )}
    </>
  );
}

render(<WithAddress children={<Viewer />} />, document.getElementById("viewer")!);
