const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

/** Runs at a moment in epoch milliseconds, however far off. Returns the function that cancels it. */
export function timerAt(moment: number, run: () => void): () => void {
  let timer: NodeJS.Timeout;
  const wait = (): void => {
    const delay = Math.min(Math.max(0, moment - Date.now()), LONGEST_TIMEOUT_MS);
    timer = setTimeout(() => (Date.now() >= moment ? run() : wait()), delay).unref();
  };
  wait();
  return () => clearTimeout(timer);
}
