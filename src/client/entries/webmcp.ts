import { connectTo } from '../client.js';
import type { WebMcpDescription } from '../types.js';
import { type ModelContext, registerTools } from '../webmcp.js';

/** The server puts this before the bundle. */
declare const SITE: WebMcpDescription;

type Host = { modelContext?: ModelContext };

const context = (document as Host).modelContext ?? (navigator as Host).modelContext;
if (context) {
  // The server that sent this script answers its calls, under whichever of its names the page reached it.
  const source = (document.currentScript as HTMLScriptElement | null)?.src || SITE.site.url;
  const baseUrl = new URL(source).origin + new URL(SITE.site.url).pathname;
  void registerTools(context, connectTo(SITE.site, { baseUrl, maxWaitSeconds: 5 }), SITE.tools);
}
