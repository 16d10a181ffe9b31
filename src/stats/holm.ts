/** P-values adjusted by the step-down method of Holm (1979), in the order given. */
export function holm(pValues: readonly number[]): number[] {
  const order = pValues.map((p, index) => ({ p, index })).sort((a, b) => a.p - b.p);
  const adjusted = [...pValues];
  let highest = 0;
  order.forEach(({ p, index }, rank) => {
    highest = Math.max(highest, p * (pValues.length - rank));
    adjusted[index] = Math.min(1, highest);
  });
  return adjusted;
}
