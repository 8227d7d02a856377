import type { Line } from '../../engine/narrate/line.ts';
import type { Notice } from '../../engine/visit/notice.ts';
import type { VisitView } from '../../engine/visit/view.ts';
import { Visit } from '../../engine/visit/visit.ts';
import type { Ending } from '../../protocol/records.ts';
import { createVisitAudio } from '../audio/create-visit-audio.ts';
import { VisitBoards } from '../boards/visit-boards.ts';
import { LessonScenes } from '../lesson/lesson-scenes.ts';
import { remoteNarrator } from '../link/remote-narrator.ts';
import { tellServer } from '../link/tell-server.ts';
import { createNowSpeaking } from '../speech/now-speaking.ts';
import type { VisitAudio } from '../speech/visit-audio.ts';
import type { Station } from '../station/station.ts';
import type { Attachment, Guest } from './attachment.ts';
import { HostDirector } from './host-director.ts';
import { RoomSound } from './room-sound.ts';
import { sayTyped } from './say-typed.ts';

/** One visit, wired to the room. Everything that knows of this visitor is made here and goes with it. */
export class HostedVisit {
  readonly visit: Visit;
  readonly #station: Station;
  readonly #audio: VisitAudio;
  readonly #roomSound: RoomSound | undefined;
  readonly #director: HostDirector;
  readonly #boards: VisitBoards;
  readonly #scenes: LessonScenes;
  readonly #attachments: Attachment[];
  readonly #subscriptions: (() => void)[];
  #transcribed: Line | null = null;
  #isTalkHeld = false;

  constructor({ station, devices, choices, settings }: Guest, attachments: Attachment[]) {
    const { context, microphone } = devices;
    const { exhibit, clock, speaking, pointers, panels } = station;
    const { pack, link, figure, room, props, understand } = exhibit;
    const { language, audience, accessible, wantsSound, consents } = choices;
    const seed = station.settings.seed ?? crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
    const { head } = pointers;

    this.#station = station;
    this.#attachments = attachments;
    this.#audio = createVisitAudio({
      pack,
      link,
      clock,
      speaking,
      context,
      microphone,
      wantsSound,
      face: figure.face,
      head,
    });
    const visit = new Visit({
      pack,
      settings: { ...station.settings, seed, language, audience, accessible, ...settings },
      clock,
      voice: this.#audio.voice,
      understand,
      narrators: consents ? [remoteNarrator(link)] : [],
    });
    this.visit = visit;
    this.#roomSound = wantsSound ? new RoomSound(context) : undefined;
    this.#director = new HostDirector(figure, room);
    this.#boards = new VisitBoards(station, visit);
    this.#scenes = new LessonScenes(station, {
      visit,
      figure,
      room,
      props,
      pointers,
      panels,
      speaking,
      accessible,
      sound: wantsSound ? context.destination : null,
      language: () => visit.view.language,
    });
    this.#subscriptions = [
      visit.onView((view) => this.#show(view)),
      visit.onNotice((notice) => this.#notice(notice)),
    ];
  }

  begin(): void {
    const { visit } = this;
    this.#station.transcript.open({ say: (words) => void sayTyped(visit, words), stir: () => visit.stir() });
    this.#audio.attach(visit);
    for (const each of this.#attachments) each.attach?.({ visit, audio: this.#audio, scenes: this.#scenes });
    // For whatever watches the page from outside, as the browser tests do.
    dispatchEvent(new CustomEvent('munan-visit', { detail: visit }));
    visit.begin();
    this.#show(visit.view);
  }

  update(deltaS: number): void {
    const { speaking, transcript, xrInput, isSpaceBarHeld } = this.#station;
    const { hearing } = this.#audio;
    const isTalkHeld = this.#boards.talk.isHeld || xrInput.faceButtonHeld || isSpaceBarHeld;
    if (isTalkHeld !== this.#isTalkHeld) this.#audio.holdToTalk(isTalkHeld);
    this.#isTalkHeld = isTalkHeld;

    this.#audio.update(deltaS);
    this.#scenes.update(deltaS);
    this.#boards.update(deltaS, hearing);
    this.#director.update(deltaS, this.visit.view, speaking, hearing);
    for (const each of this.#attachments) each.update?.(deltaS);
    this.#roomSound?.duck(speaking.line !== null || hearing.state === 'hearing');

    // A line enters the transcript as it is spoken, since one that was only prepared may never be.
    if (speaking.line && speaking.line !== this.#transcribed) {
      this.#transcribed = speaking.line;
      transcript.add('host', speaking.line.text);
    }
  }

  dispose(ending: Ending): void {
    for (const each of this.#attachments) each.detach?.(ending);
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    this.visit.stop();
    for (const part of [this.#audio, this.#roomSound, this.#scenes, this.#boards, this.#director])
      part?.dispose();
    Object.assign(this.#station.speaking, createNowSpeaking());
    this.#station.transcript.close();
  }

  #show(view: VisitView): void {
    this.#station.transcript.setLanguage(view.language);
    this.#scenes.show(view.lesson);
    this.#director.show(view);
    this.#boards.show(view);
  }

  #notice(notice: Notice): void {
    if (notice.type === 'gesture') this.#station.exhibit.figure.gesture(notice.gesture);
    if (notice.type === 'heard' && notice.text !== '') this.#station.transcript.add('visitor', notice.text);
    this.#boards.notice(notice);
    tellServer(this.#station.exhibit.link, notice);
  }
}
