export function GET() {
  return new Response('<h1>The app serves this page</h1>', { headers: { 'content-type': 'text/html' } });
}
