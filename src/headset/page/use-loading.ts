import { useEffect, useState } from 'react';
import WebGL from 'three/addons/capabilities/WebGL.js';
import type { Pack } from '../../content/pack.ts';
import { loadPack } from '../offline/load-pack.ts';
import { linkSettings } from '../station/link-settings.ts';
import { loadExhibit } from '../station/load-exhibit.ts';
import { Station } from '../station/station.ts';

export interface Loading {
  pack?: Pack;
  /** 0 to 1. */
  share: number;
  station?: Station;
  failure?: string;
}

/** Loads the pack, which the start page needs, and then everything else. */
export function useLoading(): Loading {
  const [loading, setLoading] = useState<Loading>({ share: 0 });
  useEffect(() => {
    const learn = (news: Partial<Loading>): void => setLoading((known) => ({ ...known, ...news }));
    async function load(): Promise<void> {
      const pack = await loadPack();
      learn({ pack });
      if (!WebGL.isWebGL2Available()) throw new Error('This browser has no WebGL 2.');
      const settings = linkSettings(location.search, pack);
      const exhibit = await loadExhibit(pack, (share) => learn({ share }));
      learn({ station: new Station(exhibit, settings) });
    }
    load().catch((error: unknown) =>
      learn({ failure: error instanceof Error ? error.message : String(error) }),
    );
  }, []);
  return loading;
}
