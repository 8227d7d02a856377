import type { FactChoice, ReviewGroup } from '../../protocol/review.ts';

export interface GroupProps {
  group: ReviewGroup;
  facts: FactChoice[];
  isBusy: boolean;
  post(route: 'link' | 'settle', body: { items: number[]; fact?: string; [more: string]: unknown }): void;
}
