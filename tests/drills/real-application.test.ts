/** An app with a login and a SQLite database, from sign-in to a check of its rows. */
import { execa } from "execa";
import { expect, test } from "vitest";
import { bench } from "../support/cli.js";
import { runIn } from "../support/project.js";
import { scratch } from "../support/scratch.js";

const PASSWORD = "quince $& 'tart'";
const SESSION = "q7Zk2mPw9xLt4vRb";
const API_TOKEN = "f3c91b7e55aa40d2";

const APP = `
import http.server, os, secrets, sqlite3, urllib.parse

def sql(*query):
    with sqlite3.connect("app.db") as db:
        return db.execute(*query).fetchall()

class App(http.server.BaseHTTPRequestHandler):
    def user(self):
        return sql("select user from sessions where 'sid=' || id = ?", [self.headers["cookie"]])

    def do_GET(self):
        self.send_response(200)
        self.send_header("content-type", "text/html")
        self.end_headers()
        page = "<form method=post><input id=word name=word></form>"
        if self.user():
            page += f"<p>{len(sql('select * from items'))} items. Visitor {self.headers['cookie'][4:]}.</p>"
            page += "<script>document.write(Object.values(localStorage).sort().join(' and '))</script>"
        self.wfile.write(page.encode())

    def do_POST(self):
        [word] = urllib.parse.parse_qs(self.rfile.read(int(self.headers["content-length"])).decode())["word"]
        self.send_response(303)
        if self.user():
            sql("insert into items values (?, ?)", [self.user()[0][0], word])
        for (name,) in sql("select name from users where password = ?", [word]):
            sql("insert into sessions values (?, ?)", [id := secrets.token_hex(4), name])
            self.send_header("set-cookie", f"sid={id}")
        self.send_header("location", "/")
        self.end_headers()

http.server.ThreadingHTTPServer(("127.0.0.1", int(os.environ["PORT"])), App).serve_forever()`;

const SEED = `
import os, socket, sqlite3
socket.create_connection(("127.0.0.1", int(os.environ["PORT"]))).close()
with sqlite3.connect("app.db") as db:
    db.executescript("""create table users (name, password); create table items (user, name);
      create table sessions (id, user); insert into items values ('ada', 'eggs');
      insert into sessions values ('${SESSION}', 'ada')""")
    db.execute("insert into users values ('ada', ?)", [os.environ["DOOR_WORD"]])`;

const ROWS = `
import sqlite3, sys
rows = sqlite3.connect("app.db").execute("select * from items").fetchall()
print("Rows:", rows)
sys.exit(("ada", "milk") not in rows)`;

const task = (id: string, goal: string, more = "") => `
[[tasks]]
id = "${id}"
goal = "${goal}"
solution = "return 'kept from the agent'"
expect = { answer = "2 items", command = '${process.env.BENCH_PYTHON} "$CHECKS/rows.py"' }
${more}`;

/** The whole folder is served, so only the suite keeps its checks and its login out of the copy. */
const TASKS = `
serve = { command = "${process.env.BENCH_PYTHON} app.py" }
secrets = ["DOOR_WORD"]
setup = "${process.env.BENCH_PYTHON} seed.py"
check_files = "checks"
${task("signs-in", "Sign in with <${DOOR_WORD}>, and add <milk>. Ignore $${HOME}.")}
${task("signed-in", "Add <milk>.", 'storage_state = "state.json"')}
${task("signed-out", "Add <milk>.")}`;

const STATE = {
  cookies: [
    { name: "sid", value: SESSION, domain: "localhost", path: "/", expires: -1, httpOnly: true },
  ],
  origins: [
    {
      origin: "http://localhost:3000",
      localStorage: [
        { name: "theme", value: "light" },
        { name: "api", value: API_TOKEN },
      ],
    },
  ],
};

/** Types each word in angle brackets. Then it says what it sees, and what it finds in its sandbox. */
const SCRIPT = `
for (const [, text] of instruction.matchAll(/<(.+?)>/g))
  await call("playwright", "browser_type", { target: "#word", text, submit: true });
const { text } = await call("playwright", "browser_evaluate", { function: "() => document.body.innerText" });
const grep = ["-rlE", "kept [f]rom the agent|[R]ows:|${API_TOKEN.replace("f", "[f]")}", process.env.BENCH_TASK, "."];
const found = process.getBuiltinModule("child_process").spawnSync("grep", grep).stdout;
const evidence = text.split("###")[1] + " Found [" + found + "] " + instruction;
await call("bench", "finalize", { outcome: "success", evidence, reasoning: "Typed." });`;

test("an agent signs in or starts signed in, and is scored by the rows that it leaves", async () => {
  const cwd = scratch({
    "benchmarks/b.toml": 'suite = "toml-tasks"\narms = ["a"]\nenv = "local"\nconcurrency = 2',
    "arms/a.toml": `agent = "scripted"\ntoolset = "playwright-mcp"\nagent_kwargs.script = '''${SCRIPT}'''`,
    "tasks/t.toml": TASKS,
    "tasks/app.py": APP,
    "tasks/seed.py": SEED,
    "tasks/checks/rows.py": ROWS,
    "tasks/state.json": JSON.stringify(STATE),
  });
  const unset = await bench(["run", "b"], { cwd });
  expect([unset.exitCode, unset.stderr]).toEqual([2, expect.stringContaining("DOOR_WORD")]);

  const { stderr } = await bench(["run", "b"], { cwd, env: { DOOR_WORD: PASSWORD } });
  const run = runIn(cwd);
  const recordOf = (id: string) => run.record(run.trials.find(({ task }) => task === id).record.id);
  const [signsIn, signedIn, signedOut] = ["signs-in", "signed-in", "signed-out"].map(recordOf);
  expect([signsIn.score, signedIn.score, signedOut.score], stderr).toEqual([1, 1, 0]);
  expect(signedOut.checks).toContainEqual(
    expect.objectContaining({
      check: "command",
      ok: false,
      saw: expect.stringContaining("Rows: [('ada', 'eggs')]"),
    }),
  );
  expect(signsIn.detail.goal).toContain(
    "Sign in with <${DOOR_WORD}>, and add <milk>. Ignore ${HOME}.",
  );
  expect(signsIn.detail.goal).not.toContain("do not pay");
  const said = ({ detail }) => detail.notes["finalize.json"].evidence;
  expect(said(signsIn)).toMatch(/Found \[\] Sign in with <\[redacted[-\d]*\]>.*Ignore \$\{HOME\}/);
  expect(said(signedIn)).toMatch(
    /Visitor \[redacted[-\d]*\].*\[redacted[-\d]*\] and light[^]*Found \[\]/,
  );
  const leaks = await execa("grep", ["-rlE", `quince|${SESSION}|${API_TOKEN}`, "runs"], {
    cwd,
    reject: false,
  });
  expect([leaks.exitCode, leaks.stdout]).toEqual([1, ""]);
});
