import type { Command } from 'commander';
import { OwnerError } from '../../core/errors.js';
import { counted } from '../../core/wording.js';
import { addProjectFlags, type ProjectFlags } from '../flags.js';
import { describeReport, say, warn } from '../terminal.js';

async function build(
  source: string | undefined,
  flags: ProjectFlags & { out?: string; static?: string },
): Promise<void> {
  if (!flags.out && !flags.static)
    throw new OwnerError('Say what to write: --out FILE for a snapshot, or --static DIR.');
  const [{ openLocalSite }, { readImageFacts }] = await Promise.all([
    import('../local-site.js'),
    import('../../snapshot/image.js'),
  ]);
  const { image, report, site, project } = await openLocalSite(source, flags);
  say(describeReport(report));
  if (readImageFacts(image).siteUrlIsDefault && !project.config.publicUrl) {
    warn(`Links point to ${site.snapshot.siteUrl}. Name the real address with --site-url.`);
  }
  if (flags.out) {
    const size = await (await import('../../node/output/snapshot-file.js')).writeSnapshotFile(flags.out, image);
    const amount = size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`;
    say(`Wrote ${flags.out} (${amount}, revision ${site.snapshot.revision}).`);
  }
  if (flags.static) {
    const { writeStatic } = await import('../../node/output/static-export.js');
    // Static files are hosted with the site itself.
    const publicUrl = project.config.publicUrl ?? site.snapshot.siteUrl;
    const written = await writeStatic(flags.static, { ...site, publicUrl }, { settings: project.config });
    say(`Wrote ${counted(written, 'file')} to ${flags.static}.`);
  }
}

export function register(program: Command): void {
  addProjectFlags(program.command('build'))
    .description('Write a snapshot file, or Markdown and discovery files for static hosting')
    .argument('[source]', 'a folder, an http(s) URL or a snapshot file (default: the configured sources)')
    .option('--out <file>', 'the snapshot file, which `serve` opens without re-indexing')
    .option('--static <folder>', 'the folder for static files')
    .action(build);
}
