/** Expected values are from SciPy 1.17.1 and statsmodels 0.15.0, by the expression above each. */
import { expect, test } from "vitest";
import { holm, taroneLevel } from "../../src/stats/corrections.js";
import { betaCdf, logChoose, tCritical, tTwoSided } from "../../src/stats/distributions.js";
import { meanDifference, medianRatio } from "../../src/stats/paired.js";
import { permutationLower } from "../../src/stats/permutation.js";
import { fisherFloor, fisherLower, wilson } from "../../src/stats/proportions.js";
import { median, midranks } from "../../src/stats/summary.js";

function agree(actual: number | undefined, expected: number, digits = 6) {
  expect(actual! / expected).toBeCloseTo(1, digits);
}

test("special functions", () => {
  // math.log(math.comb(n, k))
  agree(logChoose(6, 3), 2.995732273553991);
  agree(logChoose(2000, 1000), 1382.26799353748);
  // special.betainc(a, b, x)
  agree(betaCdf(0.4, 2, 3), 0.5248);
  agree(betaCdf(0.01, 0.5, 0.5), 0.06376856085851985);
  agree(betaCdf(0.5, 40.5, 12.25), 2.790914867418562e-5);
  agree(betaCdf(0.5, 5000, 5100), 0.8401528708121381);
  // 2 * stats.t.sf(abs(t), df)
  agree(tTwoSided(2, 1), 0.2951672353008665);
  agree(tTwoSided(-5, 13), 0.00024295400581920604);
  agree(tTwoSided(2, 1e6), 0.04550053385131924);
  // stats.t.isf(alpha / 2, df)
  agree(tCritical(1), 12.706204736174705);
  agree(tCritical(13, 0.01), 3.0122758387165782);
  agree(tCritical(20_000), 1.9600826051581353);
});

test.each([
  // stats.binomtest(k, n).proportion_ci(method="wilson")
  [0, 10, 0, 0.27753279986288926],
  [7, 10, 0.39677814746114526, 0.892208732593699],
  [1, 1, 0.20654931437723745, 1],
  [480, 1000, 0.44917079499694124, 0.510982275342481],
])("Wilson interval of %i in %i", (hits, total, low, high) => {
  expect(wilson(hits, total)).toEqual({
    low: expect.closeTo(low, 12),
    high: expect.closeTo(high, 12),
  });
});

test.each([
  // stats.fisher_exact([[c, d - c], [a, b - a]], alternative="less").pvalue
  [8, 8, 0, 8, 7.77000777000777e-5],
  [9, 10, 5, 10, 0.07043343653250773],
  [2, 9, 7, 8, 0.9996297819827231],
  [900, 1000, 860, 1000, 0.0035927140520376],
])("Fisher's test of %i in %i against %i in %i", (a, b, c, d, p) => {
  agree(fisherLower({ base: { hits: a, total: b }, head: { hits: c, total: d } }), p);
});

test("ranks, medians and Holm's correction", () => {
  // stats.rankdata(values)
  expect(midranks([3, 1, 3, 2, 3, 9])).toEqual([4, 1, 4, 2, 4, 6]);
  expect([median([]), median([10, 9, 1]), median([4, 1, 3, 2])]).toEqual([null, 9, 2.5]);
  // multipletests(values, method="holm")[1]
  expect(holm([0.04, 0.001, 0.03, 0.5, 0.012])).toEqual(
    [0.09, 0.005, 0.09, 0.5, 0.048].map((p) => expect.closeTo(p, 12)),
  );
});

test("Tarone's level is shared only among tests that could reach it", () => {
  agree(fisherFloor({ base: { hits: 3, total: 8 }, head: { hits: 5, total: 8 } }), 1 / 12870);
  expect(taroneLevel([1, 0.5, 0.0001], 0.05)).toBe(0.05);
  expect(taroneLevel([0.04, 0.04, 0.04, 0.0001], 0.05)).toBe(0.025);
  expect(taroneLevel([0.001, 0.001, 0.001, 0.001], 0.05)).toBe(0.0125);
});

test("the permutation test on tied ranks", () => {
  // stats.permutation_test((first, second), lambda x, y: sum(y), alternative="less", n_resamples=inf)
  const ranks = { base: [16, 12, 26, 20, 28, 18, 24], head: [4, 12, 2, 22, 8, 6, 12, 30] };
  agree(permutationLower([ranks]), 0.035431235431235435);
});

test("the permutation test over strata", () => {
  const scores = (hits: number, total: number) =>
    Array.from({ length: total }, (_, index) => Number(index < hits));
  const strata = [
    { base: scores(7, 8), head: scores(5, 8) },
    { base: scores(8, 8), head: scores(8, 8) },
    { base: scores(3, 6), head: scores(2, 8) },
    { base: scores(8, 8), head: scores(5, 7) },
  ];
  // reduce(np.convolve, [stats.hypergeom.pmf(range(n2 + 1), n1 + n2, k1 + k2, n2) for ...])[:21].sum()
  agree(permutationLower(strata), 0.045124618970772815);
  expect(permutationLower([])).toBe(1);
});

test("the permutation test on a sample too large to count", () => {
  const values = [31, 0].flatMap((shift) => Array.from({ length: 300 }, (_, i) => 2 * i + shift));
  const ranks = midranks(values);
  // stats.mannwhitneyu(second, first, alternative="less", method="asymptotic").pvalue
  const p = permutationLower([{ base: ranks.slice(0, 300), head: ranks.slice(300) }]);
  agree(p, 0.016443929225239746, 3);
});

test("with a site each, the median's interval is the exact one", () => {
  const ratios = [1.1, 0.9, 1.4, 2.2, 1.7, 1.3, 1.25, 3, 1.05, 1.6, 1.9, 0.95, 1.45, 1.5];
  const { inference } = medianRatio(ratios.map((ratio) => [ratio]))!;
  // stats.quantile_test(ratios, q=1).confidence_interval(); stats.binomtest(12, 14).pvalue
  expect(inference).toMatchObject({ low: 1.05, high: 1.9 });
  agree(inference?.p, 0.012939453125);
});

test("with a site each, the mean's interval is Student's with two tasks added", () => {
  const differences = [1, 0, 0, 0.5, -0.5, 0, 1, 0, 0.25, 0];
  const { value, inference } = meanDifference(differences.map((one) => [one]))!;
  expect(value).toBe(0.225);
  // d = differences + [1, -1]; stats.t.interval(0.95, 9, mean(d), stats.sem(d))
  agree(inference?.low, -0.2131533316723282);
  agree(inference?.high, 0.5881533316723282);
});
