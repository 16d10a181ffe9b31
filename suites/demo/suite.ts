import { defineSuite } from "kernel-benchmarks";
import { TASKS } from "./tasks.js";

export default defineSuite({
  description: "Shopping errands on a small website that each trial serves for itself",
  notes: ["cart.json"],

  tasks: () => TASKS.map(({ id }) => ({ id, site: "demo-shop", timeLimitSeconds: 120 })),

  generate(task, { environment }) {
    const {
      goal,
      startCart = {},
      expectedCart,
    } = TASKS.find(({ id }) => id === task.info.id) ?? {};
    task.addInstructions(`A shop's website is open in the browser. ${goal}`);

    task.addProgram("demo-shop");
    task.addProgram("open-start-url");
    task.addTaskFile("cart.json", JSON.stringify(startCart));
    task.addSetupStep(`url="$(demo-shop start)"\nopen-start-url "$url"`);

    // Kernel's browser is outside the container, and must reach the shop on loopback.
    if (environment === "kernel") {
      task.addEnvironmentFile(
        "docker-compose.yaml",
        "services: { main: { network_mode: host } }\n",
      );
    }

    task.addTestFile("expected-cart.json", JSON.stringify(expectedCart));
    task.setVerifier("demo-shop verify");

    task.addProgram("demo-agent", "scripted-agent");
  },
});
