import * as z from 'zod';
import { organizationConfig, publicationsConfig } from '../../core/config/organization.js';
import type { SiteSettings } from '../../core/config/site.js';
import { defineOperation, type Operation } from '../../operations/operation.js';

export const noArguments = z.object({});

const { location, channels } = organizationConfig.shape;
const locationOutput = location.unwrap();
const contactOutput = z.object({ channels: channels.unwrap(), note: z.string() });
const publicationsOutput = z.object({ publications: publicationsConfig, note: z.string() });

/** The tools that read the config. One whose facts are not there is left out. */
export function businessOperations({ organization, publications }: SiteSettings): Operation[] {
  const { location, channels } = organization ?? {};
  return [
    organization &&
      defineOperation({
        name: 'getBusinessInfo',
        title: 'Business profile',
        description: 'Who runs this site: the legal entity, its offers, prices and lead times. Quote prices from here.',
        input: noArguments,
        output: organizationConfig,
        run: () => organization,
      }),
    location &&
      defineOperation({
        name: 'getLocation',
        title: 'Location',
        description: "The organisation's seat, time zone and the area that it covers.",
        input: noArguments,
        output: locationOutput,
        run: () => location,
      }),
    channels?.length &&
      defineOperation({
        name: 'contactUs',
        title: 'Contact channels',
        description: 'Lists the public ways to reach the organisation. It sends nothing.',
        input: noArguments,
        output: contactOutput,
        run: () => ({ channels, note: 'Nothing was sent. Give these to the person, who makes contact themselves.' }),
      }),
    publications?.length &&
      defineOperation({
        name: 'getResearchPublications',
        title: 'Research publications',
        description: "The owner's publications, each with its DOI and review status where they were given.",
        input: noArguments,
        output: publicationsOutput,
        run: () => ({ publications, note: 'Call a publication peer-reviewed only if its reviewStatus says so.' }),
      }),
  ].filter((operation) => typeof operation === 'object');
}
