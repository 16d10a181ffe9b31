/** `${NAME}` in a program's arguments. It is filled in inside the task, so no plan holds a value. */
export const PLACEHOLDER = /\$\{(\w+)\}/g;
