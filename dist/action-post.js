import { actionPost } from "./core/index.js";
await actionPost();
