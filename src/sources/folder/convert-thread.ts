import { getEnvironmentData } from 'node:worker_threads';
import { type Conversion, type ConversionContext, convertFiles } from './convert.js';
import { CONTEXT_KEY } from './pool.js';

export default function convertBatch(files: string[]): Promise<Conversion[]> {
  return convertFiles(files, getEnvironmentData(CONTEXT_KEY) as ConversionContext);
}
