import { action } from "./core/index.js";
await action();
