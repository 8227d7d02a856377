import type { Line } from '../../engine/narrate/line.ts';
import type { VisitView } from '../../engine/visit/view.ts';
import type { Figure } from '../../stage/figure/figure.ts';
import { scoreMouth, shapeMouth } from '../../stage/figure/mouth-shapes.ts';
import type { Room } from '../../stage/room/load-room.ts';
import type { NowSpeaking } from '../speech/now-speaking.ts';
import type { Hearing } from '../speech/visit-audio.ts';

/** She looks at a thing as she begins to speak of it, and then back at her guest. */
const GLANCE_S = 2.8;
const AT_REST = -1;

/** Turns the visit's view and her speech into her bearing, gaze and lips. */
export class HostDirector {
  readonly #figure: Figure;
  readonly #room: Room;
  #line: Line | null = null;
  #score = scoreMouth('');
  #thing: string | null = null;
  #glanceS = 0;

  constructor(figure: Figure, room: Room) {
    this.#figure = figure;
    this.#room = room;
  }

  show({ mood, thing, lesson }: VisitView): void {
    const { direction } = this.#figure;
    direction.mood = mood;
    // In a lesson her gaze belongs to the activity.
    if (lesson) this.#glanceS = 0;
    else if (thing !== this.#thing) {
      direction.attention = this.#room.things.find(({ id }) => id === thing)?.centre ?? null;
      this.#glanceS = GLANCE_S;
    }
    this.#thing = thing;
  }

  update(deltaS: number, view: VisitView, speaking: NowSpeaking, hearing: Hearing): void {
    const { direction } = this.#figure;
    const { line, playedShare, loudness } = speaking;
    if (line && line !== this.#line) this.#score = scoreMouth(line.spoken);
    this.#line = line;
    const isVoicing = line !== null && playedShare < 1;
    shapeMouth(this.#score, isVoicing ? playedShare : AT_REST, loudness, direction.mouth);

    if (hearing.state === 'hearing') direction.attitude = 'listening';
    else if (hearing.state === 'recognising' && !line) direction.attitude = 'thinking';
    else direction.attitude = speaking.turnPage && !isVoicing ? 'idle' : view.attitude;

    if (this.#glanceS <= 0) return;
    this.#glanceS -= deltaS;
    if (this.#glanceS <= 0) direction.attention = null;
  }

  /** Until the next `update`. */
  rest(): void {
    const { direction } = this.#figure;
    shapeMouth(this.#score, AT_REST, 0, direction.mouth);
    direction.attitude = 'idle';
  }

  dispose(): void {
    this.rest();
    Object.assign(this.#figure.direction, { mood: 'calm', attention: null });
  }
}
