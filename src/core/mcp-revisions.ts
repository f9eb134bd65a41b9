/** Newest first. The newest has no handshake. */
export const MCP_REVISIONS = ['2026-07-28', '2025-11-25', '2025-06-18', '2025-03-26'] as const;
export type McpRevision = (typeof MCP_REVISIONS)[number];
