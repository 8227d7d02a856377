import type { Language } from '../../content/schema/scalars.ts';
import type { Audience } from '../../content/schema/vocabulary.ts';
import { SHORT_VISIT_MINUTES } from '../../protocol/floor.ts';
import type { Standing } from '../../protocol/floor-messages.ts';

/** What one visitor chose, or staff for them, or what is safe where nobody did. */
export interface Choices {
  language: Language;
  audience: Audience;
  /** Their words may go to Claude. */
  consents: boolean;
  /** Their words may be kept. */
  keeps: boolean;
  wantsSound: boolean;
  accessible: boolean;
  court: Standing['court'];
  /** Where staff have set the length. */
  minutes?: number;
  /** The one activity of a short visit. */
  activity?: string;
  /** The keepsake code that staff typed for a visitor who has been before. */
  returnCode?: string;
  /** They will type their code themselves. */
  hasCode?: boolean;
  /** The id of the staff's booking, if they made one. */
  booking?: string;
}

/** What the visitor has answered in the scene. */
export type Answers = Partial<
  Pick<Choices, 'language' | 'audience' | 'consents' | 'keeps' | 'wantsSound' | 'accessible' | 'hasCode'>
>;

/** Staff can see who is there, so their answers outrank the visitor's. Only a guardian consents for a child. */
export function choicesOf(
  answers: Answers,
  { booking, gallery, court }: Pick<Standing, 'booking' | 'gallery' | 'court'>,
  usualLanguage: Language,
): Choices {
  const booked = booking?.answers ?? {};
  // Someone who gave no age hears an adult's wording, but may be under 14.
  const audience = booked.audience ?? answers.audience;
  const own = audience === 'adult' ? answers : {};
  return {
    language: booked.language ?? answers.language ?? usualLanguage,
    audience: audience ?? 'adult',
    consents: booked.guardian?.maySend ?? own.consents ?? false,
    keeps: booked.guardian?.mayKeep ?? own.keeps ?? false,
    wantsSound: booked.wantsSound ?? answers.wantsSound ?? true,
    accessible: booked.accessible || (answers.accessible ?? false),
    court,
    minutes: booked.minutes ?? (gallery.shortVisit ? SHORT_VISIT_MINUTES : undefined),
    activity: booked.minutes === undefined ? (gallery.shortVisit ?? undefined) : undefined,
    returnCode: booked.returnCode,
    hasCode: answers.hasCode,
    booking: booking?.id,
  };
}
