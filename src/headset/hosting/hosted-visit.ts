import type { Line } from '../../engine/narrate/line.ts';
import type { Notice } from '../../engine/visit/notice.ts';
import type { VisitView } from '../../engine/visit/view.ts';
import { Visit } from '../../engine/visit/visit.ts';
import type { Ending } from '../../protocol/records.ts';
import { createVisitAudio } from '../audio/create-visit-audio.ts';
import { VisitBoards } from '../boards/visit-boards.ts';
import { LessonScenes } from '../lesson/lesson-scenes.ts';
import { headsetNarrators } from '../link/headset-narrators.ts';
import { createNowSpeaking } from '../speech/now-speaking.ts';
import type { VisitAudio } from '../speech/visit-audio.ts';
import { attendVisit } from '../staff/attend-visit.ts';
import type { Station } from '../station/station.ts';
import type { Attachment, Guest } from './attachment.ts';
import { HostDirector } from './host-director.ts';
import { RoomSound } from './room-sound.ts';
import { sayTyped } from './say-typed.ts';
import { settingsFor } from './settings-for.ts';

/** A sound that is stopped dead clicks. */
const HUSH_S = 0.008;

/** One visit, wired to the room. Everything that knows of this visitor is made here and goes with it. */
export class HostedVisit {
  readonly visit: Visit;
  readonly #station: Station;
  /** Every sound of the visit passes through it. */
  readonly #output: GainNode;
  readonly #sound: AudioNode | null;
  readonly #audio: VisitAudio;
  readonly #roomSound: RoomSound | undefined;
  readonly #director: HostDirector;
  readonly #boards: VisitBoards;
  readonly #scenes: LessonScenes;
  readonly #attachments: Attachment[];
  readonly #subscriptions: (() => void)[];
  #transcribed: Line | null = null;
  #isTalkHeld = false;

  constructor(guest: Guest, attachments: Attachment[]) {
    const { station, devices, choices } = guest;
    const { context, microphone } = devices;
    const { exhibit, clock, speaking, pointers, panels } = station;
    const { pack, link, figure, room, props, understand } = exhibit;
    const { accessible, wantsSound, consents } = choices;
    const { head } = pointers;

    this.#station = station;
    this.#attachments = [...attachments, attendVisit(guest)];
    this.#output = new GainNode(context);
    this.#output.connect(context.destination);
    this.#sound = wantsSound ? this.#output : null;
    this.#audio = createVisitAudio({
      pack,
      link,
      clock,
      speaking,
      context,
      output: this.#output,
      microphone,
      wantsSound,
      face: figure.face,
      head,
    });
    const visit = new Visit({
      pack,
      settings: settingsFor(guest),
      rememberedTexts: guest.rememberedTexts,
      clock,
      voice: this.#audio.voice,
      understand,
      narrators: headsetNarrators(pack, link, consents),
    });
    this.visit = visit;
    this.#roomSound = wantsSound ? new RoomSound(context, this.#output) : undefined;
    this.#director = new HostDirector(figure, room);
    this.#boards = new VisitBoards(station, visit, guest.journal);
    this.#scenes = new LessonScenes(station, {
      visit,
      figure,
      room,
      props,
      pointers,
      panels,
      speaking,
      accessible,
      sound: this.#sound,
      language: () => visit.view.language,
    });
    this.#subscriptions = [
      visit.onView((view) => this.#show(view)),
      visit.onNotice((notice) => this.#notice(notice)),
      station.staff.onChange(() => this.#heedStaff()),
    ];
  }

  begin(): void {
    const { visit } = this;
    this.#station.transcript.open({ say: (words) => this.#sayTyped(words), stir: () => visit.stir() });
    this.#audio.attach(visit);
    const hosting = { visit, audio: this.#audio, scenes: this.#scenes, sound: this.#sound };
    for (const each of this.#attachments) each.attach?.(hosting);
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
    this.#output.disconnect();
    Object.assign(this.#station.speaking, createNowSpeaking());
    this.#station.transcript.close();
  }

  #heedStaff(): void {
    const { isPaused, isMuted } = this.#station.staff;
    const { gain, context } = this.#output;
    gain.setTargetAtTime(isPaused || isMuted ? 0 : 1, context.currentTime, HUSH_S);
    this.#audio.setHalted(isPaused);
    if (isPaused) this.#director.rest();
  }

  /** Words typed during a pause are said when it ends. */
  #sayTyped(words: string): void {
    const { staff, clock } = this.#station;
    const say = (): void => void sayTyped(this.visit, words);
    if (staff.isPaused) this.#subscriptions.push(clock.after(0, say));
    else say();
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
  }
}
