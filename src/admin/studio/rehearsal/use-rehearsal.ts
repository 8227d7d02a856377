import { useState } from 'react';
import type { Layers } from '../../../content/schema/persona.ts';
import { STUDIO_PATH, type StudioStatus } from '../../../protocol/studio.ts';
import {
  REHEARSAL_PATH,
  type RehearsalAct,
  type RehearsalEntry,
  type RehearsalOpening,
  type RehearsalStart,
  type RehearsalTurn,
} from '../../../protocol/studio-rehearsal.ts';
import { ApiError, send } from '../../shell/api.ts';
import { type Action, useAction } from '../../shell/use-action.ts';

const MOST_SHOWN = 200;

/** An entry, or the mark of a fresh start after the draft changed. */
export type Shown = { key: number; layers: Layers } & (RehearsalEntry | { type: 'afresh' });

export interface RehearsalState extends Omit<Action, 'run'> {
  shown: Shown[];
  turn: RehearsalTurn | undefined;
  begin(): Promise<boolean>;
  /** Begins first if there is no rehearsal of these settings and this draft. */
  act(act: RehearsalAct): Promise<boolean>;
}

interface Running extends RehearsalOpening {
  start: RehearsalStart;
}

let lastKey = 0;

export function useRehearsal(
  start: RehearsalStart,
  save: () => Promise<boolean>,
  onTurn: (entries: RehearsalEntry[]) => void,
): RehearsalState {
  const { run, isBusy, error } = useAction();
  const [running, setRunning] = useState<Running>();
  const [shown, setShown] = useState<Shown[]>([]);

  function show(entries: (RehearsalEntry | { type: 'afresh' })[], { layers }: Running): void {
    const keyed = entries.map((entry) => ({ ...entry, layers, key: ++lastKey }));
    setShown((earlier) => [...earlier, ...keyed].slice(-MOST_SHOWN));
  }

  async function open(): Promise<Running> {
    const opened = { ...(await send<RehearsalOpening>('POST', REHEARSAL_PATH, start)), start };
    setRunning(opened);
    return opened;
  }

  async function begin(): Promise<void> {
    if (!(await save())) return;
    const opened = await open();
    setShown([]);
    show(opened.entries, opened);
    onTurn(opened.entries);
  }

  async function act(deed: RehearsalAct): Promise<void> {
    if (!(await save())) return;
    const { revision } = await send<StudioStatus>('GET', `${STUDIO_PATH}/status`);
    const isCurrent =
      running?.revision === revision &&
      !running.ended &&
      JSON.stringify(running.start) === JSON.stringify(start);
    const current = isCurrent ? running : await open();
    if (running && !isCurrent) show([{ type: 'afresh' }], current);
    const turn = await send<RehearsalTurn>('POST', `${REHEARSAL_PATH}/${current.id}`, deed).catch(
      (failure: Error) => {
        if (failure instanceof ApiError && failure.body.code === 'gone') setRunning(undefined);
        throw failure;
      },
    );
    setRunning({ ...current, ...turn });
    show(turn.entries, current);
    onTurn(turn.entries);
  }

  return {
    shown,
    turn: running,
    isBusy,
    error,
    begin: () => run(begin),
    act: (deed) => run(() => act(deed)),
  };
}
