import type { Attachment, Guest } from '../hosting/attachment.ts';
import { isPressed } from '../input/is-pressed.ts';
import { AttendedVisit } from './attended-visit.ts';
import { TroubleWatch } from './trouble-watch.ts';

/** Puts a visit in the staff's hands for as long as it lasts. */
export function attendVisit({ station, journal, choices }: Guest): Attachment {
  const { staff, exhibit, clock, pointers } = station;
  let trouble: TroubleWatch | undefined;
  let subscriptions: (() => void)[] = [];
  return {
    attach({ visit }): void {
      const attended = new AttendedVisit(journal.visitId, exhibit.pack, visit, clock);
      trouble = new TroubleWatch(exhibit.pack, visit, (alert) => staff.raise(alert));
      subscriptions = [
        visit.onView(staff.reporter.soon),
        visit.onNotice((notice) => {
          attended.notice(notice);
          staff.reporter.soon();
          if (notice.type === 'gesture') staff.mirror.gesture = notice.gesture;
          if (notice.type === 'alert') staff.raise(notice.alert);
        }),
      ];
      staff.attend(attended, choices.booking);
    },
    update(deltaS): void {
      trouble?.update(deltaS, pointers.all.some(isPressed));
    },
    detach(): void {
      for (const unsubscribe of subscriptions) unsubscribe();
      staff.endVisit();
    },
  };
}
