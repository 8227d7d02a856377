import { NeutralToneMapping, Timer, WebGLRenderer } from 'three';
import type { Pack } from '../../../content/pack.ts';
import { FLOOR_PATH } from '../../../protocol/floor.ts';
import type { MirrorFrame } from '../../../protocol/floor-mirror.ts';
import { loadFigure } from '../../../stage/figure/figure.ts';
import { loadProps } from '../../../stage/props/load-props.ts';
import { loadRoom } from '../../../stage/room/load-room.ts';
import { FONT_SUBSETS } from '../../../stage/text/font-subsets.ts';
import { loadFont } from '../../../stage/text/load-font.ts';
import { send } from '../../shell/api.ts';
import { openStaffSocket } from '../open-staff-socket.ts';
import { MirrorScene } from './mirror-scene.ts';

/** Fills `frame` with one headset's view until the signal aborts. Resolves once the room is showing. */
export async function showMirror(frame: HTMLElement, headset: number, signal: AbortSignal): Promise<void> {
  const { persona } = await send<Pack>('GET', '/pack.json');
  const [room, figure, props] = await Promise.all([
    loadRoom(`/files/${persona.room}`),
    loadFigure(`/files/${persona.figure}`),
    loadProps('/props.glb'),
    loadFont(FONT_SUBSETS.everyday),
  ]);
  if (signal.aborted) return;

  const mirror = new MirrorScene(room, figure, props);
  const renderer = new WebGLRenderer({ antialias: true });
  renderer.toneMapping = NeutralToneMapping;
  renderer.setPixelRatio(Math.min(2, devicePixelRatio));
  frame.append(renderer.domElement);
  const sizes = new ResizeObserver(() => {
    renderer.setSize(frame.clientWidth, frame.clientHeight, false);
    mirror.camera.aspect = frame.clientWidth / frame.clientHeight;
    mirror.camera.updateProjectionMatrix();
  });
  sizes.observe(frame);

  const timer = new Timer();
  renderer.setAnimationLoop(() => {
    mirror.update(timer.update().getDelta());
    renderer.render(mirror.scene, mirror.camera);
  });
  const socket = openStaffSocket<MirrorFrame>(`${FLOOR_PATH}/headsets/${headset}/mirror`, (each) =>
    mirror.take(each),
  );

  signal.addEventListener('abort', () => {
    socket.close();
    sizes.disconnect();
    renderer.dispose();
    // It frees all that the room put on the GPU, which `dispose` does not.
    renderer.forceContextLoss();
    renderer.domElement.remove();
  });
}
