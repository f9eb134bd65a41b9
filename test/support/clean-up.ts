const steps: (() => unknown)[] = [];

/** Runs when the test file ends, last registered first. */
export function cleanUp(step: () => unknown) {
  steps.push(step);
}

export async function runCleanUp() {
  for (const step of steps.splice(0).reverse()) await step();
}
