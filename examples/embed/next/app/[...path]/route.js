import { createSitewell } from 'sitewell';

let starting;

// Next.js sends here what no page of the app claims: /mcp, /llms.txt, /hours.md and the rest.
async function handle(request) {
  starting ??= createSitewell({ source: '../content', publicUrl: `http://localhost:${process.env.PORT ?? 3000}` });
  // Next.js has no address of the connection. Your proxy must set this header, and not pass on a caller's own.
  const address = request.headers.get('x-real-ip');
  return (await (await starting).handle(request, { address })) ?? new Response('Not found', { status: 404 });
}

export { handle as GET, handle as POST, handle as OPTIONS, handle as DELETE };
