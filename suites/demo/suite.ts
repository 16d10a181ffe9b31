import {
  addFinalize,
  addSite,
  addVerifier,
  classifyUnchecked,
  defineSuite,
  type Expect,
  FINALIZE_ANSWER,
  FINALIZE_FILE,
  SCORES,
  shellQuote,
  UNCHECKED_FILE,
  z,
} from "kernel-benchmarks";
import { cartFile, cartLines, cartTotal } from "./programs/lib/cart.js";
import { type Cart, CART_FILE, cartSolution, TASKS } from "./tasks.js";
import { WEBMCP_TASKS } from "./webmcp-tasks.js";

const SAVED = `"$BENCH_TASK/${CART_FILE}"`;
const SETS = { demo: TASKS, webmcp: [...WEBMCP_TASKS, ...TASKS] };

export default defineSuite({
  description: "Shopping errands on a small website that each trial serves for itself",
  args: z.strictObject({
    set: z.enum(["demo", "webmcp"]).default("demo"),
    time_limit_seconds: z.int().positive().default(120),
  }),
  notes: [CART_FILE, FINALIZE_FILE, UNCHECKED_FILE],
  answer: FINALIZE_ANSWER,
  classify: classifyUnchecked,

  tasks: ({ args }) =>
    SETS[args.set].map(({ id }) => ({
      id,
      site: "demo-shop",
      timeLimitSeconds: args.time_limit_seconds,
      score: SCORES.checked,
      servesSite: true,
    })),

  generate(task, { args }) {
    const found = SETS[args.set].find(({ id }) => id === task.info.id)!;
    const { goal, startCart = {}, expectedCart, answer, solution } = found;
    const isDemo = args.set === "demo";
    const ending = isDemo ? " End on the cart's page." : "";
    task.addInstructions(`A shop's website is open in the browser. ${goal}${ending}`);
    task.solution = solution ?? cartSolution(found);
    addFinalize(task);

    task.addProgram("demo-shop");
    task.addTaskFile(CART_FILE, cartFile(startCart));
    addSite(task, { command: "demo-shop", path: "/" });

    const expect = isDemo ? shown(expectedCart) : held(expectedCart);
    addVerifier(task, { expect: { ...expect, ...answer }, score: SCORES.checked });
    task.addVerifierCheck(`cp ${SAVED} "$BENCH_ROOT/logs/verifier/" && echo {}`);

    if (isDemo) task.addProgram("demo-agent", "scripted-agent");
  },
});

/** Each line of the cart, and a total that leaves room for no other. */
function shown(cart: Cart): Expect {
  return { url_matches: ["/cart$"], page: [...cartLines(cart).values(), cartTotal(cart)] };
}

/** Reads the shop's own state, as an agent that uses its tools has no reason to open the cart. */
function held(cart: Cart): Expect {
  const items = Object.entries(cart).sort();
  const list = items.map(([name, quantity]) => `${quantity} x ${name}`).join(", ");
  const wanted = `a cart with ${list || "nothing"}`;
  const inWords = String.raw`s/[{]"cart":[{]|[}]//g; s/"([^"]+)":([0-9]+)/\2 x \1/g; s/,/, /g`;
  const lines = [
    `# ${wanted}`,
    `sed -E ${shellQuote(`${inWords}; s/^$/nothing/; s/^/a cart with /`)} ${SAVED}`,
    `grep -qxF ${shellQuote(cartFile(cart))} ${SAVED}`,
  ];
  return { command: [lines.join("\n")] };
}
