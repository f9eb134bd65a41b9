import fc from 'fast-check';
import { afterAll } from 'vitest';
import { runCleanUp } from './clean-up.js';

// The same inputs on every run; FUZZ_SEED and FUZZ_RUNS explore further.
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 100) });

afterAll(runCleanUp);
