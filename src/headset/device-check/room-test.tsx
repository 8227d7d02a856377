import { type ReactNode, useState } from 'react';
import { wasPaired } from '../offline/pairing.ts';
import { measureInRoom } from './measure-in-room.ts';
import { loadPictureScale, PICTURE_SCALES, savePictureScale } from './picture-scale.ts';
import type { Findings } from './stored-findings.ts';
import type { TestProps } from './test-props.ts';

const MEASURE_MS = 8000;

/** Times the real room's frames, and lightens the picture of a headset that cannot keep up. */
export function RoomTest({ station, hasHeadset, words, isBusy, run }: TestProps): ReactNode {
  const [scale, setScale] = useState(loadPictureScale);
  const [isRunning, setRunning] = useState(false);
  const hasPicture = hasHeadset && wasPaired();

  function changeScale(wanted: number): void {
    savePictureScale(wanted);
    setScale(wanted);
  }

  async function test(): Promise<Findings> {
    setRunning(true);
    try {
      const measured = await measureInRoom(station, hasHeadset, (drawFor) => drawFor(MEASURE_MS));
      if (!measured) return {};
      const { xr, frames } = measured;
      if (hasPicture && frames.faults.length > 0) changeScale(PICTURE_SCALES.lighter);
      return xr ? { xr, frames } : { frames };
    } finally {
      setRunning(false);
    }
  }

  return (
    <>
      <button type="button" disabled={isBusy} onClick={() => run(test)}>
        {isRunning ? words.room.running : words.room[hasHeadset ? 'inHeadset' : 'onScreen']}
      </button>
      {hasPicture && (
        <label className="check-option">
          <input
            type="checkbox"
            checked={scale < PICTURE_SCALES.full}
            onChange={({ target }) => changeScale(PICTURE_SCALES[target.checked ? 'lighter' : 'full'])}
          />
          {words.room.lighter}
        </label>
      )}
    </>
  );
}
