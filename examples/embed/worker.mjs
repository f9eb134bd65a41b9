// First: sitewell build content --out site.bin --site-url https://example.com
// Wrangler imports a .bin file as bytes and a .wasm file as a compiled module.
import { openSitewell } from 'sitewell/edge';
import stemmer from 'sitewell/snowball.wasm';
import snapshot from './site.bin';

let sitewell;

export default {
  async fetch(request) {
    sitewell ??= await openSitewell({ snapshot, stemmer });
    return sitewell.fetch(request, { address: request.headers.get('cf-connecting-ip') });
  },
};
