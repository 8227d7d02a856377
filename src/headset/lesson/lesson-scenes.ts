import { findActivity } from '../../content/lookup.ts';
import type { ActivityKind, Step } from '../../content/schema/vocabulary.ts';
import type { LessonView } from '../../engine/visit/view.ts';
import type { Brushwork } from '../../protocol/keepsake-page.ts';
import { SIDES } from '../../stage/figure/direction.ts';
import type { Station } from '../station/station.ts';
import type { ActivityContext, ActivityScene, CreateScene, Focus } from './activity-scene.ts';

const MAKERS = import.meta.glob<CreateScene<ActivityKind>>('../activities/*/create-scene.ts', {
  eager: true,
  import: 'createScene',
});

const USUAL_FOCUS: Record<Step, Focus> = { demonstrate: 'desk', attempt: 'table', respond: 'host' };

type SharedContext = Omit<ActivityContext<ActivityKind>, 'activity' | 'pack'>;

/** Makes each activity's scene when its lesson begins, and keeps them all until the visit ends. */
export class LessonScenes {
  readonly #station: Station;
  readonly #context: SharedContext;
  readonly #scenes = new Map<string, ActivityScene>();
  #lesson: LessonView | null = null;
  #current: ActivityScene | undefined;

  constructor(station: Station, context: SharedContext) {
    this.#station = station;
    this.#context = context;
  }

  show(lesson: LessonView | null): void {
    const isAnother = lesson?.activity !== this.#lesson?.activity;
    this.#lesson = lesson;
    if (isAnother) {
      this.#current?.show(null);
      this.#restHost();
      this.#current = lesson ? this.#sceneOf(lesson.activity) : undefined;
    }
    this.#current?.show(lesson);
  }

  update(deltaS: number): void {
    for (const scene of this.#scenes.values()) scene.update(deltaS);
    const { staging } = this.#station;
    staging.focus = this.#current?.focus ?? (this.#lesson ? USUAL_FOCUS[this.#lesson.step] : 'host');
    staging.viewpoint = this.#current?.viewpoint ?? null;
    staging.clearsLeft = this.#current?.clearsLeft ?? false;
    staging.isAttempt = this.#lesson?.step === 'attempt';
  }

  brushwork(): Brushwork | null {
    return [...this.#scenes.values()].flatMap((scene) => scene.brushwork?.() ?? []).at(-1) ?? null;
  }

  dispose(): void {
    this.show(null);
    for (const scene of this.#scenes.values()) {
      scene.dispose();
      scene.object.removeFromParent();
    }
    this.#scenes.clear();
    this.update(0);
  }

  #sceneOf(id: string): ActivityScene | undefined {
    const known = this.#scenes.get(id);
    const { pack } = this.#station.exhibit;
    const activity = findActivity(pack, id);
    if (known || !activity) return known;
    const scene = MAKERS[`../activities/${activity.kind}/create-scene.ts`]?.({
      ...this.#context,
      activity,
      pack,
    });
    if (!scene) return undefined;
    this.#scenes.set(id, scene);
    this.#station.object.add(scene.object);
    return scene;
  }

  #restHost(): void {
    const { direction } = this.#context.figure;
    for (const side of SIDES) direction.hands[side].grip = 'rest';
    Object.assign(direction, { attention: null, turnRad: 0, bow: 0 });
  }
}
