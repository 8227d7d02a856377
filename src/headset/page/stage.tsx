import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { XR, XROrigin } from '@react-three/xr';
import { memo, type ReactNode, useEffect } from 'react';
import { NeutralToneMapping } from 'three';
import { loadPictureScale } from '../device-check/picture-scale.ts';
import type { Station } from '../station/station.ts';
import { xrStore } from '../xr/xr-store.ts';

interface Props {
  station: Station;
  /** Called once the room's shaders are ready. */
  onDrawn(): void;
}

export const Stage = memo(function Stage({ station, onDrawn }: Props): ReactNode {
  return (
    <Canvas
      camera={station.screenCamera.camera}
      dpr={[1, 2]}
      gl={{ toneMapping: NeutralToneMapping, alpha: false }}
      aria-hidden
    >
      <XR store={xrStore}>
        <Running station={station} onDrawn={onDrawn} />
      </XR>
    </Canvas>
  );
});

function Running({ station, onDrawn }: Props): ReactNode {
  const { gl, scene } = useThree();
  const { camera } = station.screenCamera;

  useEffect(() => station.screenInput.listen(gl.domElement), [station, gl]);
  useEffect(() => {
    Object.assign(gl.xr.getCamera(), { near: camera.near, far: camera.far });
    gl.compile(scene, camera);
    onDrawn();
  }, [gl, scene, camera, onDrawn]);
  useEffect(() => {
    // A session begins with a press, and takes its size from whatever the device check set last.
    const beforeEntering = (): void => {
      if (!gl.xr.isPresenting) gl.xr.setFramebufferScaleFactor(loadPictureScale());
    };
    addEventListener('click', beforeEntering, { capture: true });
    return () => removeEventListener('click', beforeEntering, { capture: true });
  }, [gl]);
  useFrame(({ size }, deltaS, xrFrame) =>
    station.frame(deltaS, size.width / size.height, xrStore.getState(), xrFrame),
  );

  return (
    <>
      <primitive object={station.object} />
      <primitive object={station.seat.origin}>
        <XROrigin />
      </primitive>
    </>
  );
}
