/** The layers of src/, top first. A folder imports only from rows below its own. */
const LAYERS = [
  ["main.ts"],
  ["cli/", "action/"],
  ["operations/"],
  ["driver/", "results/"],
  ["run/"],
  ["plan/"],
  ["prepare/"],
  ["report/"],
  ["analysis/", "judge/"],
  ["harbor/", "github/"],
  ["catalog/", "records/", "models/"],
  ["environments/"],
  // The public API. catalog/ lends it to the plugins that it loads.
  ["index.ts"],
  ["tasks/"],
  ["sources/"],
  ["contracts/"],
  ["formats/"],
  ["options/"],
  ["stats/"],
  ["util/"],
];

const inSource = (folders) => `^src/(${folders.join("|")})`;
const PLUGINS = "^(suites|toolsets|configurators)/";
const PROGRAMS = "^(src|(suites|toolsets|configurators)/[^/]+)/programs/";
const PUBLIC = ["index.ts", "formats/"];

const rule = (name, comment, from, to) => ({ name, comment, severity: "error", from, to });

const layers = LAYERS.flatMap((row, index) =>
  row.map((folder) =>
    rule(
      "layers",
      "A folder imports only from rows below its own.",
      { path: inSource([folder]) },
      { path: "^src/", pathNot: inSource([folder, ...LAYERS.slice(index + 1).flat()]) },
    ),
  ),
);

module.exports = {
  forbidden: [
    ...layers,
    rule(
      "no-layer",
      "Give each folder of src/ a row in LAYERS.",
      {},
      { path: "^src/", pathNot: inSource([...LAYERS.flat(), "programs/"]) },
    ),
    rule("no-cycle", "No file imports itself through others.", {}, { circular: true }),
    rule("no-plugin", "The core names no plugin.", { path: "^src/" }, { path: PLUGINS }),
    rule(
      "github",
      "Only src/action/ and the GitHub client use GitHub's toolkit.",
      { pathNot: "^src/(action/|github/client)" },
      { path: "@actions/" },
    ),
    rule(
      "plugins",
      "A plugin is loaded from source, with only the public API at hand.",
      { path: PLUGINS, pathNot: PROGRAMS },
      { path: "^src/", pathNot: inSource(["index.ts"]) },
    ),
    rule(
      "own-files",
      "A plugin imports no other plugin's files. What two of them need belongs in the public API.",
      { path: "^((?:suites|toolsets|configurators)/[^/]+)/", pathNot: "^toolsets/xwebmcp/" },
      { path: PLUGINS, pathNot: "^$1/" },
    ),
    rule(
      "own-files",
      "xwebmcp is kernel-mcp-local with more tools, and must start the very same server.",
      { path: "^toolsets/xwebmcp/" },
      { path: PLUGINS, pathNot: "^toolsets/(xwebmcp|kernel-mcp-local)/" },
    ),
    rule(
      "programs",
      "What runs inside a task knows the public API, the formats, and plain helpers.",
      { path: PROGRAMS, pathNot: "^configurators/" },
      {
        path: "^src/",
        pathNot: inSource([...PUBLIC, "programs/", "tasks/", "sources/", "models/", "util/"]),
      },
    ),
    rule(
      "configurators",
      "A configurator runs on the host, where it may also call models and Kernel.",
      { path: "^configurators/" },
      {
        path: "^src/",
        pathNot: inSource([
          ...PUBLIC,
          "programs/lib/",
          "util/",
          "models/",
          "environments/browsers/kernel/client",
        ]),
      },
    ),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
