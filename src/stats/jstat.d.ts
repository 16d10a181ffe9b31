/** jStat ships no types. These are the functions that we call. */
declare module "jstat" {
  const jStat: {
    combinationln: (n: number, k: number) => number;
    beta: { cdf(x: number, a: number, b: number): number };
    studentt: { inv(p: number, degrees: number): number };
  };
  export default jStat;
}
