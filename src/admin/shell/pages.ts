import {
  BookOpenText,
  ChartColumn,
  Inbox,
  type LucideIcon,
  QrCode,
  RectangleGoggles,
  ScrollText,
  Settings,
} from 'lucide-react';
import { type ComponentType, lazy } from 'react';
import { ROLES, type Role } from '../../protocol/accounts.ts';
import type { WORDS } from './words.ts';

export interface Page {
  /** Also the first part of its address, after the #. */
  id: keyof typeof WORDS.en.pages;
  roles: readonly Role[];
  Icon: LucideIcon;
  Body: ComponentType;
}

const STAFF = ['staff', 'admin'] as const;
const CURATORS = ['curator', 'admin'] as const;

/** An account starts at the first that it may see. */
export const PAGES: Page[] = [
  { id: 'floor', roles: STAFF, Icon: RectangleGoggles, Body: lazy(() => import('../floor/floor-page.tsx')) },
  {
    id: 'keepsakes',
    roles: STAFF,
    Icon: QrCode,
    Body: lazy(() => import('../keepsakes/keepsakes-page.tsx')),
  },
  { id: 'visits', roles: STAFF, Icon: ScrollText, Body: lazy(() => import('../visits/visits-page.tsx')) },
  {
    id: 'studio',
    roles: CURATORS,
    Icon: BookOpenText,
    Body: lazy(() => import('../studio/studio-page.tsx')),
  },
  { id: 'review', roles: CURATORS, Icon: Inbox, Body: lazy(() => import('../review/review-page.tsx')) },
  { id: 'reports', roles: ROLES, Icon: ChartColumn, Body: lazy(() => import('../reports/reports-page.tsx')) },
  { id: 'setup', roles: ROLES, Icon: Settings, Body: lazy(() => import('../setup/setup-page.tsx')) },
];
