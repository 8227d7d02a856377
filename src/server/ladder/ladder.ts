import { Hono } from 'hono';
import type { Services } from '../services.ts';

export class Ladder {
  readonly routes = new Hono();

  constructor(_services: Pick<Services, 'venue' | 'store' | 'settings' | 'content'>) {}

  close(): void {}
}
