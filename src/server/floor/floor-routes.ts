import { type Context, Hono } from 'hono';
import { findActivity } from '../../content/lookup.ts';
import {
  type CommandReceipt,
  commandRequestSchema,
  FLOOR_PATH,
  galleryChangeSchema,
} from '../../protocol/floor.ts';
import { bookingSchema } from '../../protocol/floor-messages.ts';
import { parsed, refuse } from '../refuse.ts';
import type { Services } from '../services.ts';
import type { Berth } from './berth.ts';
import type { Hub } from './hub.ts';
import { staffSocket } from './staff-socket.ts';
import { tryToSave } from './try-to-save.ts';

/** All that staff do on the floor. Each deed is audited. */
export function floorRoutes(services: Services, hub: Hub): Hono {
  const { audit, content, settings } = services;
  const routes = new Hono().basePath(FLOOR_PATH);

  const berthOf = (id: number): Berth =>
    hub.berth(id) ?? refuse(404, 'There is no such headset.', 'no-such-headset');
  const berthIn = (context: Context): Berth => berthOf(Number(context.req.param('id')));
  const note = (context: Context, action: string, berths: Berth[], ...details: string[]): void => {
    const names = berths.map(({ headset }) => `headset ${headset.name}`);
    audit.note(context.get('account'), action, [...names, ...details].join(', '));
  };
  const checkLanguage = (language: string | undefined): void => {
    if (language !== undefined && !content.current.persona.languages.includes(language))
      refuse(400, `She does not speak "${language}".`, 'bad-input');
  };

  routes.get(
    '/',
    staffSocket((tablet) => hub.inform(tablet)),
  );

  routes.get(
    '/headsets/:id/mirror',
    (context, next) => berthIn(context) && next(),
    staffSocket((watcher, context) => {
      const berth = hub.berth(Number(context.req.param('id')));
      if (berth) note(context, 'mirror', [berth]);
      return berth?.watch(watcher) ?? ((): void => {});
    }),
  );

  routes.post('/commands', parsed('json', commandRequestSchema), (context) => {
    const { headsets, command } = context.req.valid('json');
    const berths = [...new Set(headsets)].map(berthOf);
    if (command.kind === 'language') checkLanguage(command.language);
    const told = berths.filter((berth) => berth.command(command));
    // A typed text may well hold the visitor's name, so its words are not audited.
    const details = command.kind === 'text' ? [] : Object.values(command).slice(1);
    if (told.length > 0) note(context, command.kind, told, ...details);
    const missed = berths.filter((berth) => !told.includes(berth)).map(({ headset }) => headset.id);
    return context.json<CommandReceipt>({ missed });
  });

  routes.put('/headsets/:id/booking', parsed('json', bookingSchema), (context) => {
    const berth = berthIn(context);
    const booking = context.req.valid('json');
    const { guardian, returnCode, ...answers } = booking;
    checkLanguage(booking.language);
    const before = berth.card.booking?.guardian;
    berth.book(booking);
    note(context, 'booking', [berth], ...describe(answers), ...(returnCode ? ['returning'] : []));
    if (guardian) note(context, 'guardian-consent', [berth], ...describe(guardian));
    else if (before) note(context, 'guardian-consent-removed', [berth]);
    return context.json({});
  });

  routes.post('/headsets/:id/cleaned', (context) => {
    const berth = berthIn(context);
    berth.markCleaned();
    note(context, 'cleaned', [berth]);
    return context.json({});
  });

  routes.delete('/headsets/:id/alerts/:alert', (context) => {
    const berth = berthIn(context);
    const alert = berth.acknowledge(context.req.param('alert'));
    if (alert) note(context, 'alert-acknowledged', [berth], alert.kind);
    return context.json({});
  });

  routes.patch('/gallery', parsed('json', galleryChangeSchema), (context) => {
    const change = context.req.valid('json');
    const { scriptOnly = settings.now.scriptOnly, court = settings.now.court, ...orders } = change;
    if (orders.shortVisit && !findActivity(content.current, orders.shortVisit))
      refuse(400, `There is no activity "${orders.shortVisit}".`, 'bad-input');
    hub.order(orders);
    if (scriptOnly !== settings.now.scriptOnly || court !== settings.now.court)
      tryToSave(services, "The gallery's settings", () => settings.change({ scriptOnly, court }));
    note(context, 'gallery', [], ...describe(change));
    return context.json({});
  });

  return routes;
}

function describe(values: object): string[] {
  return Object.entries(values).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
}
