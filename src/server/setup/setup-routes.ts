import { Hono } from 'hono';
import { z } from 'zod';
import { type Account, newAccountSchema, passwordSchema } from '../../protocol/accounts.ts';
import { type GallerySettings, gallerySettingsSchema } from '../../protocol/gallery-settings.ts';
import { parsed, refuse } from '../refuse.ts';
import type { Services } from '../services.ts';

/** Accounts, the gallery's settings and the audit. */
export function setupRoutes({ accounts, settings, audit }: Services): Hono {
  const routes = new Hono();
  const accountNumbered = (id: string): Account =>
    accounts.list().find((each) => String(each.id) === id) ??
    refuse(404, 'There is no such account.', 'gone');

  routes.get('/api/account/settings', (context) => context.json(settings.now));

  routes.patch('/api/admin/settings', parsed('json', gallerySettingsSchema.partial()), (context) => {
    const changes = context.req.valid('json');
    const differences = Object.entries(changes).filter(
      ([name, value]) => settings.now[name as keyof GallerySettings] !== value,
    );
    if (differences.length > 0)
      audit.note(context.get('account'), 'settings', differences.map((each) => each.join(': ')).join(', '));
    settings.change(changes);
    return context.json(settings.now);
  });

  routes.get('/api/admin/accounts', (context) => context.json(accounts.list()));

  routes.post('/api/admin/accounts', parsed('json', newAccountSchema), async (context) => {
    const { name, password, role } = context.req.valid('json');
    const account =
      (await accounts.add(name, password, role)) ?? refuse(409, 'That name is taken.', 'name-taken');
    audit.note(context.get('account'), 'account-added', `${name} (${role})`);
    return context.json(account);
  });

  routes.patch(
    '/api/admin/accounts/:id',
    parsed('json', z.object({ password: passwordSchema })),
    async (context) => {
      const account = accountNumbered(context.req.param('id'));
      await accounts.setPassword(account.id, context.req.valid('json').password);
      audit.note(context.get('account'), 'password-reset', account.name);
      return context.json({});
    },
  );

  routes.delete('/api/admin/accounts/:id', (context) => {
    const account = accountNumbered(context.req.param('id'));
    // Which also means that one administrator always remains.
    if (account.id === context.get('account').id)
      refuse(409, 'Nobody may remove their own account.', 'own-account');
    accounts.remove(account.id);
    audit.note(context.get('account'), 'account-removed', account.name);
    return context.json({});
  });

  routes.get(
    '/api/admin/audit',
    parsed('query', z.object({ before: z.coerce.number().int().optional() })),
    (context) => context.json(audit.page(context.req.valid('query').before)),
  );
  return routes;
}
