/** What `bench view` has to show. It only reads, and works a page out again only when its files change. */
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isRunFolder } from "../../records/find.js";
import { localHistoryDir } from "../../records/history.js";
import { runLayout } from "../../records/layout.js";
import { runRow, type RunRow } from "../../records/listing.js";
import { isLocked } from "../../records/lock.js";
import { tuneFolders } from "../../records/tunes.js";
import { folderStamp, runLoader, runStamp } from "../../records/watch.js";
import type { RunsPage } from "../../report/html/data.js";
import { historyPage } from "../../report/html/history.js";
import { messageOf } from "../../util/errors.js";
import { order } from "../../util/hash.js";
import type { Host } from "../../util/host.js";
import { listTrends } from "../history.js";
import {
  runSource,
  tuneSource,
  type Resource,
  type RunSource,
  type Watched,
} from "./run-source.js";

/** Each open page holds all that its run's report does. */
const OPEN_PAGES = 4;

/** The bits of a folder's mode that let other users list it and enter it. */
const OTHERS_MAY_OPEN = 0o005;

type Listed = Watched & { row?: [stamp: string, RunRow] };

export class Site {
  private readonly watched = new Map<string, Listed>();
  private readonly sources = new Map<string, RunSource>();

  /** `named` is the folder of the run that was asked for, which may lie outside runs/. */
  constructor(
    private readonly host: Host,
    private readonly named?: string,
  ) {}

  runs(): Resource {
    const dirs = [...this.folders().values()];
    const states = dirs.map((dir) => ({ dir, stamp: runStamp(dir), going: isLocked(dir) }));
    const tunes = tuneFolders(this.host.cwd).map((dir) => basename(dir));
    const read = (): RunsPage => {
      const unreadable: string[] = [];
      const runs = states.flatMap(({ dir, stamp, going }) => {
        try {
          return { ...this.rowOf(dir, stamp), going };
        } catch (error) {
          unreadable.push(messageOf(error));
          return [];
        }
      });
      runs.sort((a, b) => order(b.createdAt, a.createdAt) || order(b.id, a.id));
      const description =
        dirs.length > 0
          ? ""
          : 'This folder has no runs yet. Start one with "bench run", and it appears here.';
      return { kind: "runs", title: "Runs", description, runs, unreadable, tunes };
    };
    return { version: [states, tunes], read };
  }

  history(): Resource {
    const dir = localHistoryDir(this.host.cwd);
    return { version: folderStamp(dir), read: () => historyPage(listTrends(dir)) };
  }

  /** One run, or two compared. A name is looked up among the runs, and never made into a path. */
  run(names: string[]): RunSource | undefined {
    const tune = tuneFolders(this.host.cwd).find((dir) => basename(dir) === names.join("/"));
    if (tune) return tuneSource(tune);
    const folders = this.folders();
    const dirs = names.flatMap((name) => folders.get(name) ?? []);
    if (dirs.length < names.length) return undefined;
    const key = JSON.stringify(dirs);
    const watched = dirs.map((dir) => this.watch(dir));
    const source = this.sources.get(key) ?? runSource(this.host, watched);
    // Set anew, it becomes the last that would be dropped.
    this.sources.delete(key);
    this.sources.set(key, source);
    for (const old of [...this.sources.keys()].slice(0, -OPEN_PAGES)) this.sources.delete(old);
    return source;
  }

  /** Whether the runs' folder is closed to the machine's other users, who can all reach the port. */
  isPrivate(): boolean {
    const folders = [this.root(), ...(this.named ? [this.named] : [])].filter(existsSync);
    return folders.some((dir) => (statSync(dir).mode & OTHERS_MAY_OPEN) !== OTHERS_MAY_OPEN);
  }

  private root(): string {
    return dirname(runLayout(this.host.cwd, "id").dir);
  }

  private folders(): Map<string, string> {
    const root = this.root();
    const local = (existsSync(root) ? readdirSync(root) : []).map((name) => join(root, name));
    const dirs = [...local, ...(this.named ? [this.named] : [])].filter(isRunFolder);
    return new Map(dirs.map((dir) => [basename(dir), dir]));
  }

  private watch(dir: string): Listed {
    if (!this.watched.has(dir)) this.watched.set(dir, { dir, load: runLoader(dir) });
    return this.watched.get(dir)!;
  }

  private rowOf(dir: string, stamp: string): RunRow {
    const watched = this.watch(dir);
    if (watched.row?.[0] !== stamp) watched.row = [stamp, runRow(dir, watched.load())];
    return watched.row[1];
  }
}
