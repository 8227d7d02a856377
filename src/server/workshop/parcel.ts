import type { Pack } from '../../content/pack.ts';

/** A pack as it crosses between processes. Copying one string costs the server far less than copying its objects. */
export interface Parcel {
  version: string;
  json: string;
}

const parcels = new WeakMap<Pack, Parcel>();

export function parcelOf(pack: Pack): Parcel {
  const parcel = parcels.get(pack) ?? { version: pack.version, json: JSON.stringify(pack) };
  parcels.set(pack, parcel);
  return parcel;
}

export function unwrap(parcel: Parcel): Pack {
  const pack: Pack = JSON.parse(parcel.json);
  parcels.set(pack, parcel);
  return pack;
}
