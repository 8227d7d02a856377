import { Hono } from 'hono';
import type { Feature, Services } from '../services.ts';

export function openKeepsakes(_services: Services): Feature {
  return { routes: new Hono() };
}
