import { openDevices } from './devices/open-devices.ts';
import { openFloor } from './floor/open-floor.ts';
import { openKeepsakes } from './keepsakes/open-keepsakes.ts';
import { openReports } from './reports/open-reports.ts';
import { openReview } from './review/open-review.ts';
import type { Services } from './services.ts';
import { openStudio } from './studio/open-studio.ts';

const OPENERS = {
  floor: openFloor,
  devices: openDevices,
  reports: openReports,
  studio: openStudio,
  review: openReview,
  keepsakes: openKeepsakes,
};

export type Features = { [Name in keyof typeof OPENERS]: ReturnType<(typeof OPENERS)[Name]> };

export function openFeatures(services: Services): Features {
  return Object.fromEntries(
    Object.entries(OPENERS).map(([name, open]) => [name, open(services)]),
  ) as Features;
}
