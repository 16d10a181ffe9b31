/** A task file with the suite's instruction, which names the addresses that the task needs. */
export const INSTRUCTION_FILE = "playwright-instruction.md";
