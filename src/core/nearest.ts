import { distance } from 'fastest-levenshtein';

const COMPARED_LENGTH = 120;

/** The valid names that `wrong` most likely meant, best first. Names that share little with it are not offered. */
export function nearest(wrong: string, names: Iterable<string>, count = 3): string[] {
  const typed = wrong.slice(-COMPARED_LENGTH).toLowerCase();
  const tolerance = Math.max(2, typed.length / 2);
  const close: { name: string; cost: number }[] = [];
  for (const name of names) {
    const candidate = name.toLowerCase();
    if (typed.length > 2 && candidate.includes(typed)) close.push({ name, cost: 1 + candidate.length / 1000 });
    else if (Math.abs(candidate.length - typed.length) <= tolerance) {
      const cost = distance(typed, candidate);
      if (cost <= tolerance) close.push({ name, cost });
    }
  }
  return close
    .sort((a, b) => a.cost - b.cost)
    .slice(0, count)
    .map(({ name }) => name);
}
