import { readFileSync, statSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { TaskBuilder } from "../../src/prepare/builder.js";
import { sharedFiles } from "../../src/prepare/shared-files.js";
import { writeTask } from "../../src/prepare/write.js";
import { scratch } from "../support/scratch.js";

it("keeps one copy of what tasks share, apart from the user's file and from its twin in a task", () => {
  const dir = scratch({ "server/lib/a.js": "first" });
  const keep = sharedFiles(`${dir}/store`);
  for (const id of ["one", "two"]) {
    const task = new TaskBuilder({ id, timeLimitSeconds: 1 });
    task.addInstructions(`Do ${id}.`);
    task.install("server", "", { src: { copy: `${dir}/server` } });
    task.addWorkdirFile("cart.json", "[]");
    task.addWorkdirFile("orders.json", "[]");
    writeTask(task, `${dir}/${id}`, "node", (target, file, path) => keep(file, path)(target));
    writeFileSync(`${dir}/server/lib/a.js`, "edited");
  }
  const inode = (path: string) => statSync(`${dir}/${path}`).ino;
  const source = "environment/installs/01-server/src/lib/a.js";
  expect(inode(`one/${source}`)).toBe(inode(`two/${source}`));
  expect(readFileSync(`${dir}/two/${source}`, "utf8")).toBe("first");
  expect(inode("one/steps/run/workdir/cart.json")).not.toBe(
    inode("one/steps/run/workdir/orders.json"),
  );
  expect(readFileSync(`${dir}/two/steps/run/instruction.md`, "utf8")).toBe("Do two.\n");
});
