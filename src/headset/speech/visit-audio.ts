import type { Vector3 } from 'three';
import type { Pack } from '../../content/pack.ts';
import type { Clock } from '../../engine/visit/clock.ts';
import type { Visit } from '../../engine/visit/visit.ts';
import type { Voice } from '../../engine/visit/voice.ts';
import type { Pointers } from '../input/pointers.ts';
import type { Link } from '../link/open-link.ts';
import type { NowSpeaking } from './now-speaking.ts';

export interface AudioSetup {
  pack: Pack;
  link: Link;
  clock: Clock;
  speaking: NowSpeaking;
  /** Started by the press that entered the room. It lasts from one visitor to the next. */
  context: AudioContext;
  /** Where her voice goes. */
  output: AudioNode;
  /** Null unless it was allowed on the start page. It too outlasts the visit, so its tracks stay open. */
  microphone: MediaStream | null;
  /** False if the visitor chose captions alone, which then wait for them. They may still speak. */
  wantsSound: boolean;
  /** Both move, in the room's axes. */
  face: Vector3;
  head: Pointers['head'];
}

/** Read every frame, for the talk control and for her listening pose. */
export interface Hearing {
  /** `off` hides the control; `closed` is a microphone that is shut while she speaks. */
  state: 'off' | 'closed' | 'open' | 'hearing' | 'recognising';
  /** 0 to 1. */
  level: number;
}

/** Her voice and her ears, for one visit. */
export interface VisitAudio {
  readonly voice: Voice;
  readonly hearing: Readonly<Hearing>;
  /** Called once, just before the visit begins. */
  attach(visit: Visit): void;
  /** The talk control, the space bar, or a controller's face button. */
  holdToTalk(held: boolean): void;
  /** She stops in mid-word and hears nothing, and later picks up a word earlier. */
  setHalted(isHalted: boolean): void;
  update(deltaS: number): void;
  dispose(): void;
}
