import type { Register } from "../context.js";

export const register: Register = () => {};
