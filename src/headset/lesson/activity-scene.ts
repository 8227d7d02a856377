import type { Object3D, Vector3 } from 'three';
import type { Pack } from '../../content/pack.ts';
import type { ActivityOf } from '../../content/schema/activity.ts';
import type { Language } from '../../content/schema/scalars.ts';
import type { ActivityKind } from '../../content/schema/vocabulary.ts';
import type { LessonView } from '../../engine/visit/view.ts';
import type { Visit } from '../../engine/visit/visit.ts';
import type { Brushwork } from '../../protocol/keepsake-page.ts';
import type { Figure } from '../../stage/figure/figure.ts';
import type { Props } from '../../stage/props/load-props.ts';
import type { Room } from '../../stage/room/load-room.ts';
import type { Pointers } from '../input/pointers.ts';
import type { NowSpeaking } from '../speech/now-speaking.ts';
import type { Panels } from '../ui/panels.ts';

/** Where the visitor's attention belongs: her face, her desk, or their own table. */
export type Focus = 'host' | 'desk' | 'table';

export interface Viewpoint {
  eye: Vector3;
  target: Vector3;
}

/** All that an activity may use. The scene's axes are the room's. */
export interface ActivityContext<Kind extends ActivityKind> {
  activity: ActivityOf<Kind>;
  pack: Pack;
  visit: Visit;
  figure: Figure;
  room: Room;
  props: Props;
  pointers: Pointers;
  panels: Panels;
  speaking: Readonly<NowSpeaking>;
  /** Where to play the sounds of things, or null in a visit without sound. */
  sound: AudioNode | null;
  accessible: boolean;
  /** It can change in mid-lesson, and `show` is then called again. */
  language(): Language;
}

/** The things of one activity. It is made when its lesson first begins and lasts until the visit ends. */
export interface ActivityScene {
  readonly object: Object3D;
  /**
   * Read every frame; captions and cards keep clear of it, and a screen's camera frames it. Left out, it is
   * `desk` while she demonstrates, `table` in an attempt and `host` as she responds.
   */
  readonly focus?: Focus;
  /** Read every frame. On a screen, it replaces the camera's usual place for the focus. */
  readonly viewpoint?: Viewpoint | null;
  /** Read every frame. It puts the label and tools away while there is something to see behind them. */
  readonly clearsLeft?: boolean;
  /** What the visitor has brushed, for their keepsake. */
  brushwork?(): Brushwork | null;
  /** Called whenever the visit's view changes during the lesson, and with null once the lesson is over. */
  show(lesson: LessonView | null): void;
  /** Called every frame, also after the lesson, once panels have had the pointers and before she moves. */
  update(deltaS: number): void;
  dispose(): void;
}

export type CreateScene<Kind extends ActivityKind> = (context: ActivityContext<Kind>) => ActivityScene;
