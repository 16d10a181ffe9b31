export { fisherLower, wilson, type Share } from "./proportions.js";
export { mean, median, sum } from "./summary.js";
