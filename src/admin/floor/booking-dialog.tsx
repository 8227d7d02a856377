import { type ReactNode, useState } from 'react';
import { nameOfLanguage } from '../../content/name-of-language.ts';
import type { FloorCard, FloorGallery } from '../../protocol/floor.ts';
import type { Booking } from '../../protocol/floor-messages.ts';
import { Dialog } from '../shell/dialog.tsx';
import { Failure } from '../shell/failure.tsx';
import { useWords } from '../shell/language.ts';
import { useAction } from '../shell/use-action.ts';
import { stateOf } from './card-state.ts';
import { OneOf } from './one-of.tsx';
import { book, command } from './orders.ts';
import { Tick } from './tick.tsx';
import { WORDS } from './words.ts';

const LENGTHS_IN_MINUTES = [8, 10, 12, 15];

interface Props {
  card: FloorCard;
  gallery: FloorGallery;
  onClose(): void;
}

/** Staff answer the arrival's questions for one visitor, and record a guardian's consent. */
export function BookingDialog({ card, gallery, onClose }: Props): ReactNode {
  const { booking: words, headset, marks, minutes, refusals } = useWords(WORDS);
  const { run, isBusy, error } = useAction();
  const [booking, setBooking] = useState<Booking>(card.booking ?? {});
  const set = (change: Booking): void => setBooking({ ...booking, ...change });
  const { guardian = { maySend: false, mayKeep: false } } = booking;
  const consent = (change: Partial<typeof guardian>): void => {
    const changed = { ...guardian, ...change };
    set({ guardian: changed.maySend || changed.mayKeep ? changed : undefined });
  };
  const save = (answers: Booking, starts = false): Promise<boolean> =>
    run(async () => {
      await book(card.id, answers);
      if (starts) await command([card.id], { kind: 'start' });
      onClose();
    });
  const canStart = stateOf(card) === 'free';
  const ask: [undefined, string] = [undefined, words.ask];

  return (
    <Dialog title={words.title(headset(card.name))} className="floor-dialog" onClose={onClose}>
      <div className="stack">
        <p className="muted">{words.lead}</p>
        <OneOf
          label={words.language}
          options={[ask, ...gallery.languages.map((each): [string, string] => [each, nameOfLanguage(each)])]}
          value={booking.language}
          onChange={(language) => set({ language })}
        />
        <OneOf<Booking['audience']>
          label={words.age}
          options={[ask, ['adult', marks.adult], ['child', marks.child]]}
          value={booking.audience}
          onChange={(audience) => set({ audience, guardian: undefined })}
        />
        {booking.audience === 'child' && (
          <fieldset className="floor-guardian">
            <legend>{words.guardian}</legend>
            <Tick isOn={guardian.maySend} onChange={(maySend) => consent({ maySend })}>
              {words.maySend}
            </Tick>
            <Tick isOn={guardian.mayKeep} onChange={(mayKeep) => consent({ mayKeep })}>
              {words.mayKeep}
            </Tick>
            <small>{words.guardianNote}</small>
          </fieldset>
        )}
        <OneOf
          label={words.listening}
          options={[ask, [true, marks.sound], [false, marks.captionsOnly]]}
          value={booking.wantsSound}
          onChange={(wantsSound) => set({ wantsSound })}
        />
        <OneOf
          label={words.length}
          options={[
            [undefined, words.usual],
            ...LENGTHS_IN_MINUTES.map((each): [number, string] => [each, minutes(each)]),
          ]}
          value={booking.minutes}
          onChange={(length) => set({ minutes: length })}
        />
        <Tick isOn={booking.accessible ?? false} onChange={(isOn) => set({ accessible: isOn || undefined })}>
          {words.accessible}
        </Tick>
        <label className="floor-one-of">
          <span>{words.returning}</span>
          <input
            type="text"
            placeholder={words.code}
            value={booking.returnCode ?? ''}
            maxLength={40}
            autoComplete="off"
            autoCapitalize="characters"
            onChange={({ target }) => set({ returnCode: target.value || undefined })}
          />
        </label>
        <Failure error={error} refusals={{ ...refusals, 'bad-input': words.badCode }} />
        <div className="floor-answers">
          {card.booking && (
            <button type="button" className="quiet" disabled={isBusy} onClick={() => save({})}>
              {words.clear}
            </button>
          )}
          <button
            type="button"
            className={canStart ? undefined : 'primary'}
            disabled={isBusy}
            onClick={() => save(booking)}
          >
            {words.save}
          </button>
          {canStart && (
            <button type="button" className="primary" disabled={isBusy} onClick={() => save(booking, true)}>
              {words.start}
            </button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
