import {
  addFinalize,
  addSite,
  addVerifier,
  classifyUnchecked,
  defineSuite,
  type Expect,
  FINALIZE_FILE,
  SCORES,
  UNCHECKED_FILE,
} from "kernel-benchmarks";
import { cartLines, cartTotal } from "./programs/lib/pages.js";
import { type Cart, CART_FILE, TASKS } from "./tasks.js";

export default defineSuite({
  description: "Shopping errands on a small website that each trial serves for itself",
  notes: [CART_FILE, FINALIZE_FILE, UNCHECKED_FILE],
  answer: { note: FINALIZE_FILE, field: "evidence" },
  classify: classifyUnchecked,

  tasks: () =>
    TASKS.map(({ id }) => ({
      id,
      site: "demo-shop",
      timeLimitSeconds: 120,
      score: SCORES.checked,
      servesSite: true,
    })),

  generate(task) {
    const { goal, startCart = {}, expectedCart } = TASKS.find(({ id }) => id === task.info.id)!;
    task.addInstructions(
      `A shop's website is open in the browser. ${goal} End on the cart's page.`,
    );
    addFinalize(task);

    task.addProgram("demo-shop");
    task.addTaskFile(CART_FILE, JSON.stringify({ cart: startCart }));
    addSite(task, { command: "demo-shop", path: "/" });

    addVerifier(task, { expect: expectOf(expectedCart), score: SCORES.checked });
    task.addVerifierCheck(`cp "$BENCH_TASK/${CART_FILE}" "$BENCH_ROOT/logs/verifier/" && echo {}`);

    task.addProgram("demo-agent", "scripted-agent");
  },
});

/** Each line of the cart, and a total that leaves room for no other. */
function expectOf(cart: Cart): Expect {
  return { url_matches: ["/cart$"], page: [...cartLines(cart).values(), cartTotal(cart)] };
}
