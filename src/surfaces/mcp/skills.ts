import { sha256Hex } from '../../core/hash.js';
import { encodePath } from '../../core/paths.js';
import { toUtf8 } from '../../core/text.js';
import type { ResourceLink } from '../../operations/operation.js';
import type { ResourceContent } from '../../operations/profile.js';

export const SKILLS_EXTENSION = 'io.modelcontextprotocol/skills';

export interface Skill {
  name: string;
  /** The whole front matter of its SKILL.md. */
  frontmatter: Record<string, unknown>;
  /** By path inside the skill's folder. One is `SKILL.md`. */
  files: { name: string; text: string }[];
}

interface SkillEntry {
  uri: string;
  frontmatter: Record<string, unknown>;
  resources: { uri: string; digest: string; size: number }[];
}

/** Skills in the forms that MCP gives them: entries of `skills/list`, listed resources and readable files. */
export interface SkillShelf {
  entries: SkillEntry[];
  links: ResourceLink[];
  files: Map<string, ResourceContent>;
}

export function shelve(skills: readonly Skill[]): SkillShelf {
  const shelf: SkillShelf = { entries: [], links: [], files: new Map() };
  for (const { name, frontmatter, files } of skills) {
    const uri = `skill://${name}/SKILL.md`;
    const resources = files.map((file) => {
      const fileUri = `skill://${name}/${encodePath(file.name)}`;
      const mimeType = file.name.endsWith('.md') ? 'text/markdown' : 'text/plain';
      shelf.files.set(fileUri, { uri: fileUri, mimeType, text: file.text });
      const bytes = toUtf8(file.text);
      return { uri: fileUri, digest: `sha256:${sha256Hex(bytes)}`, size: bytes.length };
    });
    shelf.entries.push({ uri, frontmatter, resources });
    shelf.links.push({ uri, name, description: String(frontmatter.description), mimeType: 'text/markdown' });
  }
  return shelf;
}
