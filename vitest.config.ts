import { defineConfig } from 'vitest/config';

const shared = { testTimeout: 60_000, hookTimeout: 120_000, setupFiles: ['test/support/setup.ts'] };

export default defineConfig({
  test: {
    // Much of a test is waiting for a server, so every core gets a worker.
    maxWorkers: '100%',
    projects: [
      // Needs nothing but Node.
      {
        test: {
          ...shared,
          name: 'quick',
          include: ['{src,test}/**/*.test.ts'],
          exclude: ['test/services/**', '**/node_modules/**'],
        },
      },
      // Needs what `.ci/run` installs: databases, a browser, real sites and outside graders.
      {
        test: { ...shared, name: 'services', include: ['test/services/**/*.test.ts'], testTimeout: 240_000 },
      },
    ],
  },
});
