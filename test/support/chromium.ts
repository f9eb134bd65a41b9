import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core';
import { cleanUp } from './clean-up.js';

export const WEBMCP_FLAG = '--enable-features=WebMCP';

/** `CHROME_PATH`, else `chromium` on `PATH`. */
export function chromiumPath(): string {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  const found = process.env.CHROME_PATH ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error('These tests need chromium on PATH, or CHROME_PATH.');
  return found;
}

/** It closes when the test file ends. */
export async function startChromium(args: string[] = []) {
  const browser = await chromium.launch({ executablePath: chromiumPath(), args });
  cleanUp(() => browser.close());
  return browser;
}

/** Opens a URL in a new profile, and keeps every error that the page shows and every URL that it requests. */
export async function visit(browser: Browser, url: string, options?: BrowserContextOptions) {
  const page = await browser.newPage(options);
  const errors: string[] = [];
  const requests: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(url);
  return { page, errors, requests };
}
