#!/usr/bin/env node
import { OwnerError, SitewellError } from '../core/errors.js';
import { createProgram } from './program.js';
import { warn } from './terminal.js';

// A reader such as `head` may close the pipe early. That is no failure, and no reason for a server to stop.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

try {
  await (await createProgram(process.argv[2])).parseAsync();
} catch (error) {
  if (error instanceof SitewellError) warn(`${error.message} ${error.recovery}`);
  else if (error instanceof OwnerError) warn(error.message);
  else throw error;
  process.stderr.write('', () => process.exit(1));
}
