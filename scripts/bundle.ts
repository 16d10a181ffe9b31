import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type BuildOptions, type Plugin } from "esbuild";
import { execa } from "execa";
import { licensesOf } from "./licenses.js";
import { packPython } from "./python-package.js";

const root = fileURLToPath(new URL("..", import.meta.url));

/** ncc ships no types. */
const ncc = createRequire(import.meta.url)("@vercel/ncc") as (
  entry: string,
  options: Record<string, unknown>,
) => Promise<{ code: string; assets: Record<string, { source: string | Buffer }> }>;

/** The entry files. They share one core bundle, so that no library is shipped twice. */
const LAUNCHERS = {
  "bench.js": `#!/usr/bin/env node\nimport { cli } from "./core/index.js";\nawait cli();\n`,
  "action.js": `import { action } from "./core/index.js";\nawait action();\n`,
  "action-post.js": `import { actionPost } from "./core/index.js";\nawait actionPost();\n`,
  "package.json": `{ "type": "module" }\n`,
};

const REQUIRE_IN_ESM = `import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);`;

/** write-file-atomic hashes `__filename` into its temporary names, and ESM has no such variable. */
const FILENAME_IN_ESM = { __filename: "import.meta.url" };

/** Writes the bundle: ncc builds the shipped core; esbuild builds it for tests, and all small files. */
export async function bundle(kind: "release" | "dev"): Promise<void> {
  const out = join(root, kind === "release" ? "dist" : ".build");
  rmSync(out, { recursive: true, force: true });
  mkdirSync(out);
  for (const [name, text] of Object.entries(LAUNCHERS)) {
    writeFileSync(join(out, name), text, { mode: name === "bench.js" ? 0o755 : 0o644 });
  }
  packPython(join(root, "src"), join(out, "python"));
  const [, ...inputs] = await Promise.all([
    kind === "release" ? releaseCore(out) : compileCore(join(out, "core")),
    programs(out),
    pageScripts(out),
    kind === "release" ? publicApi(out) : [],
  ]);
  // ncc lists the core's packages itself.
  writeFileSync(join(out, "licenses.txt"), licensesOf(root, inputs.flat()));
}

/** ncc adds the packages to the core as tests run it. Its own TypeScript pass would emit CommonJS. */
async function releaseCore(out: string): Promise<void> {
  const compiled = join(out, "compiled");
  await compileCore(compiled, [keepJitiImport(compiled)]);
  const { code, assets } = await ncc(join(compiled, "index.js"), {
    cache: false,
    quiet: true,
    license: "licenses.txt",
    // ncc takes `resolve(folder, "runs", id)` for a file to ship, and points it into the bundle.
    filterAssetBase: join(out, "no-assets"),
  });
  mkdirSync(join(out, "core"));
  for (const [name, { source }] of Object.entries({ ...assets, "index.js": { source: code } })) {
    if (/require__\.ab \+/.test(source.toString())) throw new Error(`ncc moved a path in ${name}.`);
    writeFileSync(join(out, "core", name), source);
  }
  rmSync(compiled, { recursive: true });
  // ncc would shrink the entry alone, and not its chunks. Names stay, for errors and stack traces.
  await build({
    absWorkingDir: root,
    entryPoints: [join(out, "core/*.js")],
    outdir: join(out, "core"),
    allowOverwrite: true,
    define: FILENAME_IN_ESM,
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 500,
    target: "node20",
    logLevel: "error",
  });
}

/** jiti loads Node's own modules for a plugin with `import(id)`, which ncc would turn into an error. */
function keepJitiImport(outdir: string): Plugin {
  const file = fileURLToPath(import.meta.resolve("jiti/static"));
  return {
    name: "keep-jiti-import",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^jiti\/static$/ }, () => ({ path: file }));
      onResolve({ filter: /\.cjs$/ }, ({ path, importer, resolveDir }) =>
        importer === file
          ? { path: relative(outdir, join(resolveDir, path)), external: true }
          : null,
      );
      onLoad({ filter: /jiti-static\.mjs$/ }, () => {
        const source = readFileSync(file, "utf8");
        if (!source.includes("import(id)"))
          throw new Error(`${file} has changed: adapt this plugin.`);
        return { contents: source.replace("import(id)", "import(/* webpackIgnore: true */ id)") };
      });
    },
  };
}

async function compileCore(outdir: string, plugins: Plugin[] = []): Promise<void> {
  await build({
    absWorkingDir: root,
    entryPoints: { index: "src/main.ts" },
    outdir,
    plugins,
    bundle: true,
    splitting: true,
    packages: "external",
    platform: "node",
    format: "esm",
    target: "node20",
  });
}

/** CommonJS, because a task runs these without a file extension. */
function programs(out: string): Promise<string[]> {
  const plugins = ["suites", "toolsets", "configurators"].flatMap(entriesOf);
  const folders = ["src", ...plugins].map((folder) => join(folder, "programs"));
  return minified({
    entryPoints: sourcesIn(folders),
    outdir: join(out, "programs"),
    outExtension: { ".js": ".cjs" },
    banner: { js: "#!/usr/bin/env node" },
    // chrome-remote-interface's copy of the protocol has 1.2 MB, and `connectCdp` never asks for it.
    external: ["*/protocol.json"],
    // fdir makes a `require` from its own address, which CommonJS knows by another name.
    define: { "import.meta.url": "__filename" },
    platform: "node",
    format: "cjs",
    target: "node20",
  });
}

/** The script and the style sheet that the viewer inlines. */
function pageScripts(out: string): Promise<string[]> {
  return minified({
    entryPoints: ["src/report/html/page/main.tsx", "src/report/html/page/style.css"],
    outdir: join(out, "page"),
    format: "iife",
    target: "es2022",
  });
}

/** What `import "kernel-benchmarks"` gives outside `bench`: editors, and a plugin's own tests. */
async function publicApi(out: string): Promise<string[]> {
  const outDir = relative(root, join(out, "types"));
  await execa("tsc", ["--project", "tsconfig.api.json", "--outDir", outDir], {
    cwd: root,
    preferLocal: true,
  });
  return minified({
    entryPoints: { api: "src/index.ts" },
    outdir: out,
    banner: { js: REQUIRE_IN_ESM },
    define: FILENAME_IN_ESM,
    external: ["zod"],
    platform: "node",
    format: "esm",
    target: "node20",
  });
}

/** Builds self-contained files, and gives the paths of all that went into them. */
async function minified(options: BuildOptions): Promise<string[]> {
  const fixed = { absWorkingDir: root, bundle: true, minify: true, metafile: true } as const;
  const { metafile } = await build({ ...options, ...fixed });
  return Object.keys(metafile.inputs);
}

function entriesOf(folder: string): string[] {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder))
    .sort()
    .map((name) => join(folder, name));
}

function sourcesIn(folders: string[]): { in: string; out: string }[] {
  return folders
    .flatMap(entriesOf)
    .filter((path) => path.endsWith(".ts"))
    .map((path) => ({ in: path, out: basename(path, ".ts") }));
}
